package java.util.function;

public interface LongPredicate { // since 8
    boolean test(long argument);
    default LongPredicate negate() { return x -> !test(x); }
    default LongPredicate and(LongPredicate other) { return x -> test(x) && other.test(x); }
    default LongPredicate or(LongPredicate other) { return x -> test(x) || other.test(x); }
}
