package java.util.function;

public interface ToIntFunction<T> { // since 8
    int applyAsInt(T argument);
}
