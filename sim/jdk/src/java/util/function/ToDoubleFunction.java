package java.util.function;

public interface ToDoubleFunction<T> { // since 8
    double applyAsDouble(T argument);
}
