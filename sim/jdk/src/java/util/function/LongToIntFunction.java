package java.util.function;

public interface LongToIntFunction { // since 8
    int applyAsInt(long argument);
}
