package java.util.function;

public interface BiConsumer<T, U> { // since 8
    void accept(T first, U second);
    default BiConsumer<T, U> andThen(BiConsumer<? super T, ? super U> next) { return (t, u) -> { accept(t, u); next.accept(t, u); }; }
}
