package java.util.function;

public interface Consumer<T> { // since 8
    void accept(T argument);

    default Consumer<T> andThen(Consumer<? super T> next) {
        return t -> {
            accept(t);
            next.accept(t);
        };
    }
}
