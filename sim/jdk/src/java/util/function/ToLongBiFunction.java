package java.util.function;

public interface ToLongBiFunction<T, U> { // since 8
    long applyAsLong(T first, U second);
}
