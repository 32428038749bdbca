package java.util;

public interface Iterator<E> {
    boolean hasNext();
    E next();
    void remove(); // until 7
    default void remove() { throw new UnsupportedOperationException("remove"); } // since 8

    default void forEachRemaining(java.util.function.Consumer<? super E> action) { // since 8
        while (hasNext()) action.accept(next());
    }
}
