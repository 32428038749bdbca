package java.util;

public interface List<E> extends Collection<E> {
    E get(int index);
    E set(int index, E element);
    void add(int index, E element);
    boolean addAll(int index, Collection<? extends E> others);
    E remove(int index);
    int indexOf(Object element);
    int lastIndexOf(Object element);
    ListIterator<E> listIterator();
    ListIterator<E> listIterator(int index);
    List<E> subList(int from, int to);

    default void sort(Comparator<? super E> order) { Collections.<E>sort(this, order); } // since 8

    default void replaceAll(java.util.function.UnaryOperator<E> change) { // since 8
        for (ListIterator<E> rest = listIterator(); rest.hasNext(); ) rest.set(change.apply(rest.next()));
    }

    @SafeVarargs // since 9
    static <E> List<E> of(E... elements) { return new Collections.FixedList<E>(elements); } // since 9
    static <E> List<E> copyOf(Collection<? extends E> others) { return new Collections.FixedList<E>(others.toArray()); } // since 10

    default void addFirst(E element) { add(0, element); } // since 21
    default void addLast(E element) { add(element); } // since 21
    default E getFirst() { return get(Collections.firstIndex(this)); } // since 21
    default E getLast() { return get(Collections.lastIndex(this)); } // since 21
    default E removeFirst() { return remove(Collections.firstIndex(this)); } // since 21
    default E removeLast() { return remove(Collections.lastIndex(this)); } // since 21

    default List<E> reversed() { // since 21
        return new AbstractList<E>() {
            public int size() { return List.this.size(); }
            public E get(int index) { return List.this.get(size() - 1 - index); }
            public E set(int index, E element) { return List.this.set(size() - 1 - index, element); }
        };
    }
}
