package jdk.internal;

import java.util.*;

/** An iterator over the elements that a collection had. It removes from the collection, if it is given one. */
public class Snapshot<E> implements Iterator<E> {
    private final Collection<?> owner;
    private final Object[] elements;
    private int next;

    public Snapshot(Collection<?> owner, Object[] elements) { this.owner = owner; this.elements = elements; }

    public boolean hasNext() { return next < elements.length; }
    public E next() { if (!hasNext()) throw new NoSuchElementException(); return (E) elements[next++]; }
    public void remove() { if (owner == null) throw new UnsupportedOperationException(); owner.remove(elements[next - 1]); }
}
