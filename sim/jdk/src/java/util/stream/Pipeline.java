package java.util.stream;

import java.util.function.*;

/** A stream is a source that pushes elements into a sink, a predicate, for as long as that answers true. */
abstract class Pipeline<Sink> implements AutoCloseable { // since 8
    private Consumer<Sink> source;

    Pipeline(Consumer<Sink> source) { this.source = source; }

    public void close() { source = null; }

    final Consumer<Sink> take() {
        Consumer<Sink> taken = source;
        if (taken == null) throw new IllegalStateException("stream has already been operated upon or closed");
        source = null;
        return taken;
    }

    /** Returns the source of a further stage, given how that turns its own sink into one for this stream. */
    final <Next> Consumer<Next> then(Function<Next, Sink> stage) {
        Consumer<Sink> taken = take();
        return sink -> taken.accept(stage.apply(sink));
    }

    static long checked(long count) {
        if (count < 0) throw new IllegalArgumentException(Long.toString(count));
        return count;
    }
}
