package java.util;

import java.util.function.*;

public interface Spliterator<T> { // since 8
    boolean tryAdvance(Consumer<? super T> action);
    default void forEachRemaining(Consumer<? super T> action) { while (tryAdvance(action)) {} }
}
