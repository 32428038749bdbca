package java.util.function;

public interface LongFunction<R> { // since 8
    R apply(long argument);
}
