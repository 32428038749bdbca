package java.util.function;

public interface IntSupplier { // since 8
    int getAsInt();
}
