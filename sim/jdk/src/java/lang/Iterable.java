package java.lang;

import java.util.Iterator;

public interface Iterable<T> {
    Iterator<T> iterator();

    default void forEach(java.util.function.Consumer<? super T> action) { // since 8
        for (T element : this) action.accept(element);
    }
}
