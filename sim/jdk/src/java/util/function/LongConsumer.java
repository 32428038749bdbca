package java.util.function;

public interface LongConsumer { // since 8
    void accept(long argument);
}
