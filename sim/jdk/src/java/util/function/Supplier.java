package java.util.function;

public interface Supplier<T> { // since 8
    T get();
}
