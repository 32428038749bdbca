package java.util.function;

public interface IntUnaryOperator { // since 8
    int applyAsInt(int operand);
}
