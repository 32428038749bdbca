package java.util.stream;

import java.util.Spliterator;
import java.util.function.*;

public final class StreamSupport { // since 8
    private StreamSupport() {}

    public static <T> Stream<T> stream(Spliterator<T> rest, boolean parallel) {
        return new Stream<T>(sink -> {
            boolean[] wanted = {true};
            Consumer<T> step = x -> wanted[0] = sink.test(x);
            while (wanted[0] && rest.tryAdvance(step)) {}
        });
    }
}
