package java.util;

final class SynchronizedSet<E> extends AbstractSet<E> {
    private final Set<E> set;

    SynchronizedSet(Set<E> set) { this.set = set; }

    public synchronized int size() { return set.size(); }
    public synchronized void clear() { set.clear(); }
    public synchronized boolean add(E element) { return set.add(element); }
    public synchronized boolean remove(Object element) { return set.remove(element); }
    public synchronized boolean contains(Object element) { return set.contains(element); }
    public synchronized <T> T[] toArray(T[] array) { return set.toArray(array); }
    public synchronized String toString() { return set.toString(); }
    public Iterator<E> iterator() { return set.iterator(); }
}
