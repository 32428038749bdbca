package java.util.function;

public interface BooleanSupplier { // since 8
    boolean getAsBoolean();
}
