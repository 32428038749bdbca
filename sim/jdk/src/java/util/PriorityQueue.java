package java.util;

import jdk.internal.Snapshot;

/** A binary heap in an array of 11 at first, which about doubles below 64 and then grows by half. */
public class PriorityQueue<E> extends AbstractQueue<E> implements java.io.Serializable {
    private Object[] queue;
    private int size, modCount;
    private final Comparator<? super E> comparator;

    public PriorityQueue() { this(11); }
    public PriorityQueue(int capacity) { this(capacity, null); }
    public PriorityQueue(Comparator<? super E> comparator) { this(11, comparator); } // since 8

    public PriorityQueue(int capacity, Comparator<? super E> comparator) {
        if (capacity < 1) throw new IllegalArgumentException();
        queue = new Object[capacity];
        this.comparator = comparator;
    }

    public PriorityQueue(Collection<? extends E> others) {
        comparator = others instanceof PriorityQueue ? ((PriorityQueue<E>) others).comparator : others instanceof SortedSet ? ((SortedSet<E>) others).comparator() : null;
        queue = others.toArray();
        size = queue.length;
        for (int i = size / 2 - 1; i >= 0; i--) sink(i, queue[i]);
    }

    public int size() { return size; }
    public Comparator<? super E> comparator() { return comparator; }
    public E peek() { return size == 0 ? null : (E) queue[0]; }
    public E poll() { return size == 0 ? null : removeAt(0); }

    public boolean offer(E element) {
        if (element == null) throw new NullPointerException();
        if (size == queue.length) queue = Arrays.copyOf(queue, size < 64 ? 2 * size + 2 : size + size / 2);
        rise(size, element);
        size++;
        modCount++;
        return true;
    }

    private E removeAt(int index) {
        Object removed = queue[index], last = queue[--size];
        queue[size] = null;
        modCount++;
        if (index < size && sink(index, last) == index) rise(index, last);
        return (E) removed;
    }

    private void rise(int at, Object element) {
        for (; at > 0 && Arrays.order(comparator, element, queue[(at - 1) / 2]) < 0; at = (at - 1) / 2) queue[at] = queue[(at - 1) / 2];
        queue[at] = element;
    }

    private int sink(int at, Object element) {
        for (int child; (child = 2 * at + 1) < size; at = child) {
            if (child + 1 < size && Arrays.order(comparator, queue[child], queue[child + 1]) > 0) child++;
            if (Arrays.order(comparator, element, queue[child]) <= 0) break;
            queue[at] = queue[child];
        }
        queue[at] = element;
        return at;
    }

    public boolean remove(Object element) {
        for (int i = 0; i < size; i++) if (queue[i].equals(element)) return removeAt(i) != null;
        return false;
    }

    /** A removal shuffles the heap, so the iterator goes over a copy. */
    public Iterator<E> iterator() {
        return new Snapshot<E>(this, Arrays.copyOf(queue, size)) {
            int expected = modCount;

            public E next() { if (modCount != expected) throw new ConcurrentModificationException(); return super.next(); }
            public void remove() { super.remove(); expected = modCount; }
        };
    }
}
