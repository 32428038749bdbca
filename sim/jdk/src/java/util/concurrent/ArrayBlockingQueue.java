package java.util.concurrent;

import java.util.*;

/** Its whole array is made at once. */
public class ArrayBlockingQueue<E> extends MonitorQueue<E> {
    public ArrayBlockingQueue(int capacity) { super(new Ring<E>(new Object[Math.max(capacity, 0)]), capacity); }
    public ArrayBlockingQueue(int capacity, boolean fair) { this(capacity); }

    private static final class Ring<E> extends AbstractList<E> implements Queue<E> {
        private final Object[] slots;
        private int head, count;

        Ring(Object[] slots) { this.slots = slots; }

        private int slot(int index) { return (head + index) % slots.length; }
        public int size() { return count; }
        public E get(int index) { return (E) slots[slot(index)]; }
        public E peek() { return get(0); }
        public E element() { return peek(); }
        public E poll() { return count == 0 ? null : remove(0); }
        public E remove() { return poll(); }
        public boolean offer(E element) { slots[slot(count++)] = element; return true; }

        public E remove(int index) {
            E removed = get(index);
            for (; index > 0; index--) slots[slot(index)] = get(index - 1);
            slots[head] = null;
            head = slot(1);
            count--;
            return removed;
        }
    }
}
