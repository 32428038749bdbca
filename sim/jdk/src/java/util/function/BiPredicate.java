package java.util.function;

public interface BiPredicate<T, U> { // since 8
    boolean test(T first, U second);
    default BiPredicate<T, U> negate() { return (t, u) -> !test(t, u); }
}
