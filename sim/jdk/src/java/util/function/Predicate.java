package java.util.function;

import java.util.Objects;

public interface Predicate<T> { // since 8
    boolean test(T argument);

    default Predicate<T> negate() { return t -> !test(t); }
    default Predicate<T> and(Predicate<? super T> other) { return t -> test(t) && other.test(t); }
    default Predicate<T> or(Predicate<? super T> other) { return t -> test(t) || other.test(t); }

    static <T> Predicate<T> isEqual(Object other) { return t -> Objects.equals(other, t); }
    static <T> Predicate<T> not(Predicate<? super T> test) { return t -> !test.test(t); } // since 11
}
