package java.util.function;

public interface LongBinaryOperator { // since 8
    long applyAsLong(long first, long second);
}
