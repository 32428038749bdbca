package java.util.stream;

import java.util.function.*;

public interface Collector<T, A, R> { // since 8
    Supplier<A> supplier();
    BiConsumer<A, T> accumulator();
    Function<A, R> finisher();

    static <T, R> Collector<T, R, R> of(Supplier<R> make, BiConsumer<R, T> add, BinaryOperator<R> merge) { return of(make, add, merge, all -> all); }

    static <T, A, R> Collector<T, A, R> of(Supplier<A> make, BiConsumer<A, T> add, BinaryOperator<A> merge, Function<A, R> finish) {
        return new Collector<T, A, R>() {
            public Supplier<A> supplier() { return make; }
            public BiConsumer<A, T> accumulator() { return add; }
            public Function<A, R> finisher() { return finish; }
        };
    }
}
