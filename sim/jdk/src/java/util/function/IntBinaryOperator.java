package java.util.function;

public interface IntBinaryOperator { // since 8
    int applyAsInt(int left, int right);
}
