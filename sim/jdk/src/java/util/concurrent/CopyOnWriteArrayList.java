package java.util.concurrent;

import java.util.*;
import java.util.function.*; // since 8
import jdk.internal.Snapshot;

/** Every change makes a new array, so an iterator can keep the one that it began with. */
public class CopyOnWriteArrayList<E> extends AbstractList<E> implements RandomAccess, java.io.Serializable {
    private Object[] array = {};

    public CopyOnWriteArrayList() {}
    public CopyOnWriteArrayList(E[] elements) { this(Arrays.asList(elements)); }
    public CopyOnWriteArrayList(Collection<? extends E> others) { array = others.toArray(); }

    public int size() { return array.length; }
    public E get(int index) { return (E) array[index]; }
    public Iterator<E> iterator() { return new Snapshot<E>(null, array); }
    public synchronized void clear() { array = new Object[0]; }
    public synchronized boolean add(E element) { return super.add(element); }
    public synchronized boolean addIfAbsent(E element) { return !contains(element) && add(element); }
    public synchronized void add(int index, E element) { splice(index, 0, 1, element); }
    public synchronized E set(int index, E element) { E old = get(index); splice(index, 1, 1, element); return old; }
    public synchronized E remove(int index) { E old = get(index); splice(index, 1, 0, null); return old; }
    public synchronized boolean remove(Object element) { int index = indexOf(element); if (index >= 0) remove(index); return index >= 0; }
    public synchronized boolean removeAll(Collection<?> others) { List<E> rest = new ArrayList<E>(this); boolean changed = rest.removeAll(others); array = rest.toArray(); return changed; }
    public synchronized boolean removeIf(Predicate<? super E> unwanted) { List<E> rest = new ArrayList<E>(this); boolean changed = rest.removeIf(unwanted); array = rest.toArray(); return changed; } // since 8

    private void splice(int index, int removed, int added, E element) {
        Object[] copy = Arrays.copyOf(array, array.length - removed + added);
        System.arraycopy(array, index + removed, copy, index + added, array.length - index - removed);
        if (added > 0) copy[index] = element;
        array = copy;
    }
}
