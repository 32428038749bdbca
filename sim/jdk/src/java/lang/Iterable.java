package java.lang;

import java.util.Iterator;

public interface Iterable<T> {
    Iterator<T> iterator();

    default void forEach(java.util.function.Consumer<? super T> action) { // since 8
        for (T element : this) action.accept(element);
    }

    default java.util.Spliterator<T> spliterator() { // since 8
        Iterator<T> rest = iterator();
        return action -> { boolean more = rest.hasNext(); if (more) action.accept(rest.next()); return more; };
    }
}
