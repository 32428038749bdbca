package java.util.function;

public interface BiConsumer<T, U> { // since 8
    void accept(T first, U second);
}
