package java.util;

public class LinkedList<E> extends AbstractList<E> implements List<E>, Deque<E>, java.io.Serializable {
    private int size;
    private Node<E> first;
    private Node<E> last;

    private static final class Node<E> {
        E item;
        Node<E> next;
        Node<E> prev;
    }

    public LinkedList() {}
    public LinkedList(Collection<? extends E> others) { addAll(0, others); }

    /** Adds an element in front of a node, or at the end if the node is null. */
    private boolean insert(E element, Node<E> following) {
        Node<E> node = new Node<E>();
        node.item = element;
        node.next = following;
        node.prev = following == null ? last : following.prev;
        if (node.prev == null) first = node; else node.prev.next = node;
        if (following == null) last = node; else following.prev = node;
        size++;
        modCount++;
        return true;
    }

    /** Empties the node too: a dead node in the old generation would keep young neighbours alive. */
    private E delete(Node<E> node) {
        if (node.prev == null) first = node.next; else node.prev.next = node.next;
        if (node.next == null) last = node.prev; else node.next.prev = node.prev;
        E element = node.item;
        node.item = null;
        node.next = null;
        node.prev = null;
        size--;
        modCount++;
        return element;
    }

    /** Walks from the nearer end. */
    private Node<E> nodeAt(int index) {
        if (index < 0 || index >= size) throw badPosition(index, size);
        Node<E> node = index < size / 2 ? first : last;
        if (node == first) {
            for (int i = 0; i < index; i++) node = node.next;
        } else {
            for (int i = size - 1; i > index; i--) node = node.prev;
        }
        return node;
    }

    private Node<E> following(int position) { return position == size ? null : nodeAt(position); }

    private Node<E> existing(Node<E> end) {
        if (end == null) throw new NoSuchElementException();
        return end;
    }

    public int size() { return size; }
    public E get(int index) { return nodeAt(index).item; }
    public boolean add(E element) { return insert(element, null); }
    public void add(int index, E element) { insert(element, following(index)); }
    public boolean addAll(Collection<? extends E> others) { return addAll(size, others); }
    public E remove(int index) { return delete(nodeAt(index)); }
    public void clear() { while (first != null) delete(first); }
    public ListIterator<E> listIterator(int index) { return new ListItr<E>(this, index); }
    public Iterator<E> descendingIterator() { return new DescendingIterator<E>(listIterator(size)); }

    public E set(int index, E element) {
        Node<E> node = nodeAt(index);
        E old = node.item;
        node.item = element;
        return old;
    }

    public void addFirst(E element) { insert(element, first); }
    public void addLast(E element) { insert(element, null); }
    public void push(E element) { insert(element, first); }
    public boolean offerFirst(E element) { return insert(element, first); }
    public boolean offerLast(E element) { return insert(element, null); }
    public boolean offer(E element) { return insert(element, null); }
    public E removeFirst() { return delete(existing(first)); }
    public E removeLast() { return delete(existing(last)); }
    public E pollFirst() { return first == null ? null : delete(first); }
    public E pollLast() { return last == null ? null : delete(last); }
    public E getFirst() { return existing(first).item; }
    public E getLast() { return existing(last).item; }
    public E peekFirst() { return first == null ? null : first.item; }
    public E peekLast() { return last == null ? null : last.item; }
    public E remove() { return removeFirst(); }
    public E pop() { return removeFirst(); }
    public E poll() { return pollFirst(); }
    public E element() { return getFirst(); }
    public E peek() { return peekFirst(); }

    /** Keeps its place as a node as well as an index, so that a step does not walk the list. */
    private static final class ListItr<E> extends AbstractList.ListItr<E> {
        private Node<E> ahead;

        ListItr(LinkedList<E> list, int index) {
            super(list, index);
            ahead = list.following(index);
        }

        private LinkedList<E> unchanged() {
            list.checkUnchanged(expectedModCount);
            return (LinkedList<E>) list;
        }

        private Node<E> behind() { return ahead == null ? unchanged().last : ahead.prev; }
        private Node<E> visited() { return lastVisited() == cursor ? ahead : behind(); }
        public boolean hasNext() { return cursor < list.size(); }
        public void set(E element) { visited().item = element; }

        public E next() {
            Node<E> node = unchanged().existing(ahead);
            ahead = node.next;
            last = cursor++;
            return node.item;
        }

        public E previous() {
            ahead = unchanged().existing(behind());
            last = --cursor;
            return ahead.item;
        }

        public void remove() {
            Node<E> node = visited();
            ahead = node.next;
            unchanged().delete(node);
            changed(last);
        }

        public void add(E element) {
            unchanged().insert(element, ahead);
            changed(cursor + 1);
        }
    }

    private static final class DescendingIterator<E> implements Iterator<E> {
        private final ListIterator<E> place;

        DescendingIterator(ListIterator<E> place) { this.place = place; }

        public boolean hasNext() { return place.hasPrevious(); }
        public E next() { return place.previous(); }
        public void remove() { place.remove(); }
    }

    public Object clone() { return new LinkedList<E>(this); }
}
