package java.util.function;

public interface DoubleBinaryOperator { // since 8
    double applyAsDouble(double left, double right);
}
