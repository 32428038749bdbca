package java.util.function;

public interface UnaryOperator<T> extends Function<T, T> { // since 8
    static <T> UnaryOperator<T> identity() { return t -> t; }
}
