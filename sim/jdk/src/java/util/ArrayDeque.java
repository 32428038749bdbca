package java.util;

/** A ring in an array that always has a slot to spare, so head equals tail only when it is empty. */
public class ArrayDeque<E> extends AbstractCollection<E> implements Deque<E>, java.io.Serializable {
    private Object[] elements;
    private int head;
    private int tail;

    public ArrayDeque() { elements = new Object[16]; } // until 8
    public ArrayDeque() { this(16); } // since 9
    public ArrayDeque(int expected) { elements = new Object[expected < 8 ? 8 : Integer.highestOneBit(expected) * 2]; } // until 8
    public ArrayDeque(int expected) { elements = new Object[Math.max(expected, 0) + 1]; } // since 9

    public ArrayDeque(Collection<? extends E> others) {
        this(others.size());
        addAll(others);
    }

    private int slot(int position) { return (head + position + elements.length) % elements.length; }

    private boolean growIfFull() {
        if (head != tail) return true;
        int full = elements.length;
        Object[] larger = new Object[2 * full]; // until 8
        Object[] larger = new Object[full < 64 ? 2 * full + 2 : full + full / 2]; // since 9
        System.arraycopy(elements, head, larger, 0, full - head);
        System.arraycopy(elements, 0, larger, full - head, head);
        elements = larger;
        head = 0;
        tail = full;
        return true;
    }

    public boolean offerFirst(E element) {
        if (element == null) throw new NullPointerException();
        head = slot(-1);
        elements[head] = element;
        return growIfFull();
    }

    public boolean offerLast(E element) {
        if (element == null) throw new NullPointerException();
        elements[tail++] = element;
        if (tail == elements.length) tail = 0;
        return growIfFull();
    }

    public E pollFirst() {
        if (head == tail) return null;
        E element = (E) elements[head];
        elements[head] = null;
        head = slot(1);
        return element;
    }

    public E pollLast() {
        if (head == tail) return null;
        tail = slot(size() - 1);
        E element = (E) elements[tail];
        elements[tail] = null;
        return element;
    }

    public int size() { return (tail - head + elements.length) % elements.length; }
    public boolean isEmpty() { return head == tail; }
    public void clear() { while (head != tail) pollFirst(); }
    public Iterator<E> iterator() { return new DeqIterator<E>(this, 0, 1); }
    public Iterator<E> descendingIterator() { return new DeqIterator<E>(this, size() - 1, -1); }

    public E peekFirst() { return (E) elements[head]; }
    public E peekLast() { return (E) elements[slot(size() - 1)]; }
    public void addFirst(E element) { offerFirst(element); }
    public void addLast(E element) { offerLast(element); }
    public void push(E element) { offerFirst(element); }
    public boolean add(E element) { return offerLast(element); }
    public boolean offer(E element) { return offerLast(element); }
    public E removeFirst() { return Collections.<E>existing(pollFirst()); }
    public E removeLast() { return Collections.<E>existing(pollLast()); }
    public E getFirst() { return Collections.<E>existing(peekFirst()); }
    public E getLast() { return Collections.<E>existing(peekLast()); }
    public E peek() { return peekFirst(); }
    public E poll() { return pollFirst(); }
    public E element() { return getFirst(); }
    public E pop() { return removeFirst(); }
    public E remove() { return removeFirst(); }

    private static final class DeqIterator<E> implements Iterator<E> {
        private final ArrayDeque<E> deque;
        private final int step;
        private int position;
        private int size;
        private boolean removable;

        DeqIterator(ArrayDeque<E> deque, int position, int step) {
            this.deque = deque;
            this.position = position;
            this.step = step;
            size = deque.size();
        }

        public boolean hasNext() { return position >= 0 && position < size; }

        public E next() {
            if (!hasNext()) throw new NoSuchElementException();
            if (size != deque.size()) throw new ConcurrentModificationException();
            removable = true;
            position += step;
            return (E) deque.elements[deque.slot(position - step)];
        }

        public void remove() {
            if (!removable) throw new IllegalStateException();
            removable = false;
            for (int i = position - step; i > 0; i--) deque.elements[deque.slot(i)] = deque.elements[deque.slot(i - 1)];
            deque.pollFirst();
            size--;
            if (step > 0) position--;
        }
    }
}
