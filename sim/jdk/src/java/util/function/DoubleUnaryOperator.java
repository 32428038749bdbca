package java.util.function;

public interface DoubleUnaryOperator { // since 8
    double applyAsDouble(double operand);
}
