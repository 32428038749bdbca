package java.util.concurrent.atomic;

public class AtomicBoolean implements java.io.Serializable {
    private boolean value;

    public AtomicBoolean() {}
    public AtomicBoolean(boolean value) { this.value = value; }

    public final boolean get() { return value; }
    public final synchronized void set(boolean replacement) { value = replacement; }
    public final boolean getAndSet(boolean replacement) { return compareAndSet(!replacement, replacement) != replacement; }
    public String toString() { return String.valueOf(value); }

    public final synchronized boolean compareAndSet(boolean expected, boolean replacement) {
        if (value != expected) return false;
        value = replacement;
        return true;
    }
}
