package java.util.function;

public interface Predicate<T> { // since 8
    boolean test(T argument);

    default Predicate<T> negate() { return t -> !test(t); }
    default Predicate<T> and(Predicate<? super T> other) { return t -> test(t) && other.test(t); }
    default Predicate<T> or(Predicate<? super T> other) { return t -> test(t) || other.test(t); }
}
