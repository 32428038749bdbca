package java.util.function;

public interface ObjLongConsumer<T> { // since 8
    void accept(T first, long second);
}
