package java.util;

public abstract class AbstractQueue<E> extends AbstractCollection<E> implements Queue<E> {
    protected AbstractQueue() {}

    public boolean add(E element) { if (!offer(element)) throw new IllegalStateException("Queue full"); return true; }
    public E remove() { return Collections.existing(poll()); }
    public E element() { return Collections.existing(peek()); }
    public void clear() { while (poll() != null) {} }
}
