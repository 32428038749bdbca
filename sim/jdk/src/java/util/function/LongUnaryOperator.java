package java.util.function;

public interface LongUnaryOperator { // since 8
    long applyAsLong(long argument);
    default LongUnaryOperator andThen(LongUnaryOperator next) { return x -> next.applyAsLong(applyAsLong(x)); }
}
