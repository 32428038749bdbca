package java.util.function;

public interface LongUnaryOperator { // since 8
    long applyAsLong(long operand);
}
