package java.util;

public interface Collection<E> extends Iterable<E> {
    int size();
    boolean isEmpty();
    boolean contains(Object element);
    boolean containsAll(Collection<?> others);
    Iterator<E> iterator();
    Object[] toArray();
    <T> T[] toArray(T[] array);
    boolean add(E element);
    boolean addAll(Collection<? extends E> others);
    boolean remove(Object element);
    boolean removeAll(Collection<?> others);
    boolean retainAll(Collection<?> others);
    void clear();

    default boolean removeIf(java.util.function.Predicate<? super E> unwanted) { // since 8
        int before = size();
        for (Iterator<E> rest = iterator(); rest.hasNext(); ) {
            if (unwanted.test(rest.next())) rest.remove();
        }
        return size() != before;
    }

    default java.util.stream.Stream<E> stream() { return java.util.stream.Stream.of(this).flatMap(all -> java.util.stream.StreamSupport.stream(all.spliterator(), false)); } // since 8
    default java.util.stream.Stream<E> parallelStream() { return stream(); } // since 8
    default <T> T[] toArray(java.util.function.IntFunction<T[]> make) { return toArray(make.apply(0)); } // since 11
}
