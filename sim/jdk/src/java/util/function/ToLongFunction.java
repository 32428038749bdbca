package java.util.function;

public interface ToLongFunction<T> { // since 8
    long applyAsLong(T argument);
}
