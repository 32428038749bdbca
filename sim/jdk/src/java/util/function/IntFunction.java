package java.util.function;

public interface IntFunction<R> { // since 8
    R apply(int argument);
}
