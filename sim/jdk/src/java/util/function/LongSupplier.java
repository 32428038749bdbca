package java.util.function;

public interface LongSupplier { // since 8
    long getAsLong();
}
