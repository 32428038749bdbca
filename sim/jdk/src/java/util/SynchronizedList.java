package java.util;

final class SynchronizedList<E> extends AbstractList<E> {
    private final List<E> list;

    SynchronizedList(List<E> list) { this.list = list; }

    public synchronized int size() { return list.size(); }
    public synchronized void clear() { list.clear(); }
    public synchronized E get(int index) { return list.get(index); }
    public synchronized E set(int index, E element) { return list.set(index, element); }
    public synchronized E remove(int index) { return list.remove(index); }
    public synchronized void add(int index, E element) { list.add(index, element); }
    public synchronized boolean add(E element) { return list.add(element); }
    public synchronized boolean remove(Object element) { return list.remove(element); }
    public synchronized boolean contains(Object element) { return list.contains(element); }
    public synchronized <T> T[] toArray(T[] array) { return list.toArray(array); }
    public synchronized String toString() { return list.toString(); }
    public Iterator<E> iterator() { return list.iterator(); }
}
