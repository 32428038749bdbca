package java.util;

import java.util.function.*;

public final class OptionalLong { // since 8
    private boolean present;
    private long value;

    private OptionalLong(boolean present, long value) { this.present = present; this.value = value; }

    public static OptionalLong empty() { return new OptionalLong(false, 0); }
    public static OptionalLong of(long value) { return new OptionalLong(true, value); }
    public boolean isPresent() { return present; }
    public boolean isEmpty() { return !present; } // since 11
    public long getAsLong() { return orElseThrow(() -> new NoSuchElementException("No value present")); }
    public long orElseThrow() { return getAsLong(); } // since 10
    public long orElse(long other) { return present ? value : other; }
    public <X extends Throwable> long orElseThrow(Supplier<? extends X> fault) throws X { if (!present) throw fault.get(); return value; }
    public void ifPresent(LongConsumer action) { if (present) action.accept(value); }
    public boolean equals(Object other) { return other instanceof OptionalLong && toString().equals(other.toString()); }
    public int hashCode() { return Objects.hashCode(value); }
    public String toString() { return present ? "OptionalLong[" + value + "]" : "OptionalLong.empty"; }
}
