package java.util.function;

public interface BiFunction<T, U, R> { // since 8
    R apply(T first, U second);

    default <V> BiFunction<T, U, V> andThen(Function<? super R, ? extends V> next) { return (t, u) -> next.apply(apply(t, u)); }
}
