package java.util;

/** The array appears with the first element, holds 10 at first, and grows by half. It never shrinks by itself. */
public class ArrayList<E> extends AbstractList<E> implements List<E>, RandomAccess, Cloneable, java.io.Serializable {
    private static final Object[] UNUSED = {};
    private static final Object[] EMPTY = {};

    private Object[] elementData;
    private int size;

    public ArrayList() { elementData = UNUSED; }

    public ArrayList(int capacity) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity);
        elementData = capacity == 0 ? EMPTY : new Object[capacity];
    }

    public ArrayList(Collection<? extends E> others) {
        elementData = others.toArray();
        size = elementData.length;
    }

    public void ensureCapacity(int needed) { if (needed > elementData.length) grow(needed); }
    public void trimToSize() { if (size < elementData.length) elementData = size == 0 ? EMPTY : toArray(); }

    private void grow(int needed) {
        int usual = elementData == UNUSED ? 10 : elementData.length + elementData.length / 2;
        elementData = Arrays.<Object>copyOf(elementData, usual > needed ? usual : needed);
    }

    public int size() { return size; }
    public boolean isEmpty() { return size == 0; }
    public boolean contains(Object element) { return indexOf(element) >= 0; }
    public Object[] toArray() { return Arrays.<Object>copyOf(elementData, size); }
    public Iterator<E> iterator() { return new Itr<E>(this); }

    public E get(int index) {
        if (index >= size) throw badIndex(index, size);
        if (index < 0) throw badIndex(index, size); // since 9
        return (E) elementData[index];
    }

    public E set(int index, E element) {
        E old = get(index);
        elementData[index] = element;
        return old;
    }

    public boolean add(E element) {
        modCount++;
        if (size == elementData.length) grow(size + 1);
        elementData[size++] = element;
        return true;
    }

    public void add(int index, E element) {
        open(index, 1);
        elementData[index] = element;
    }

    public boolean addAll(Collection<? extends E> others) { return addAll(size, others); }

    public boolean addAll(int index, Collection<? extends E> others) {
        Object[] elements = others.toArray();
        open(index, elements.length);
        System.arraycopy(elements, 0, elementData, index, elements.length);
        return elements.length > 0;
    }

    private void open(int index, int gap) {
        checkPosition(index);
        modCount++;
        if (size + gap > elementData.length) grow(size + gap);
        System.arraycopy(elementData, index, elementData, index + gap, size - index);
        size += gap;
    }

    public E remove(int index) {
        E old = get(index);
        removeRange(index, index + 1);
        return old;
    }

    public boolean remove(Object element) {
        int index = indexOf(element);
        if (index >= 0) removeRange(index, index + 1);
        return index >= 0;
    }

    boolean removeWhere(Collection<?> others, boolean contained) { return closeUp(others, contained); }
    public boolean removeIf(java.util.function.Predicate<? super E> unwanted) { return closeUp(unwanted); } // since 8

    /** Also clears the slots that fall out of use, or they would keep their objects alive. */
    protected void removeRange(int from, int to) {
        modCount++;
        System.arraycopy(elementData, to, elementData, from, size - to);
        for (int left = to - from; left > 0; left--) elementData[--size] = null;
    }

    public int indexOf(Object element) {
        for (int i = 0; i < size; i++) {
            if (element == null ? elementData[i] == null : element.equals(elementData[i])) return i;
        }
        return -1;
    }

    public Object clone() {
        ArrayList<E> copy = (ArrayList<E>) Arrays.shallowCopy(this);
        copy.elementData = toArray();
        return copy;
    }

    /** The forward half is repeated here because for-each loops spend their time in it. */
    private static final class Itr<E> extends AbstractList.ListItr<E> {
        Itr(ArrayList<E> list) { super(list, 0); }

        public boolean hasNext() { return cursor != ((ArrayList<E>) list).size; }

        public E next() {
            ArrayList<E> owner = (ArrayList<E>) list;
            if (owner.modCount != expectedModCount || cursor >= owner.size) return super.next();
            last = cursor++;
            return (E) owner.elementData[last];
        }
    }
}
