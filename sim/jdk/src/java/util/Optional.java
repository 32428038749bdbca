package java.util;

import java.util.function.*;
import java.util.stream.Stream;

public final class Optional<T> { // since 8
    private static final Optional<?> EMPTY = new Optional<Object>(null);
    private final T value;

    private Optional(T value) { this.value = value; }

    public static <T> Optional<T> empty() { return (Optional<T>) EMPTY; }
    public static <T> Optional<T> of(T value) { return new Optional<T>(Objects.requireNonNull(value)); }
    public static <T> Optional<T> ofNullable(T value) { return value == null ? empty() : of(value); }
    public boolean isPresent() { return value != null; }
    public boolean isEmpty() { return value == null; } // since 11
    public T get() { return orElseThrow(() -> new NoSuchElementException("No value present")); }
    public T orElseThrow() { return get(); } // since 10
    public T orElse(T other) { return value != null ? value : other; }
    public T orElseGet(Supplier<? extends T> other) { return value != null ? value : other.get(); }
    public <X extends Throwable> T orElseThrow(Supplier<? extends X> fault) throws X { if (value == null) throw fault.get(); return value; }
    public void ifPresent(Consumer<? super T> action) { if (value != null) action.accept(value); }
    public void ifPresentOrElse(Consumer<? super T> action, Runnable other) { if (value != null) action.accept(value); else other.run(); } // since 9
    public Optional<T> or(Supplier<? extends Optional<? extends T>> other) { return value != null ? this : (Optional<T>) other.get(); } // since 9
    public Stream<T> stream() { return Stream.ofNullable(value); } // since 9
    public Optional<T> filter(Predicate<? super T> test) { return value == null || test.test(value) ? this : empty(); }
    public <U> Optional<U> map(Function<? super T, ? extends U> change) { return value == null ? empty() : Optional.<U>ofNullable(change.apply(value)); }
    public <U> Optional<U> flatMap(Function<? super T, ? extends Optional<? extends U>> change) { return value == null ? empty() : (Optional<U>) change.apply(value); }
    public boolean equals(Object other) { return other instanceof Optional && Objects.equals(value, ((Optional<?>) other).value); }
    public int hashCode() { return Objects.hashCode(value); }
    public String toString() { return value == null ? "Optional.empty" : "Optional[" + value + "]"; }
}
