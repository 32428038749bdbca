package java.util.function;

public interface IntConsumer { // since 8
    void accept(int argument);
}
