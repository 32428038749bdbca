package java.util;

/** Unlike ArrayList, it makes its array at once and doubles it. */
public class Vector<E> extends AbstractList<E> implements List<E>, RandomAccess, java.io.Serializable {
    protected Object[] elementData;
    protected int elementCount;
    protected int capacityIncrement;

    public Vector() { this(10); }
    public Vector(int capacity) { this(capacity, 0); }

    public Vector(int capacity, int increment) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity);
        elementData = new Object[capacity];
        capacityIncrement = increment;
    }

    public Vector(Collection<? extends E> others) {
        this(others.size());
        addAll(others);
    }

    public synchronized int size() { return elementCount; }
    public synchronized int capacity() { return elementData.length; }
    public synchronized E get(int index) { return (E) elementData[checked(index)]; }
    public E elementAt(int index) { return get(index); }
    public E firstElement() { return get(Collections.firstIndex(this)); }
    public E lastElement() { return get(Collections.lastIndex(this)); }
    public void addElement(E element) { add(element); }
    public boolean removeElement(Object element) { return remove(element); }
    public void removeAllElements() { clear(); }

    private int checked(int index) {
        if (index >= elementCount) throw Arrays.outOfRange(index);
        return index;
    }

    public synchronized E set(int index, E element) {
        E old = get(index);
        elementData[index] = element;
        return old;
    }

    public synchronized void add(int index, E element) {
        if (index > elementCount) throw new ArrayIndexOutOfBoundsException(index + " > " + elementCount);
        if (elementCount == elementData.length) {
            int growth = capacityIncrement > 0 ? capacityIncrement : Math.max(elementCount, 1);
            elementData = Arrays.<Object>copyOf(elementData, elementCount + growth);
        }
        System.arraycopy(elementData, index, elementData, index + 1, elementCount - index);
        elementData[index] = element;
        elementCount++;
        modCount++;
    }

    public synchronized E remove(int index) {
        E old = get(index);
        removeRange(index, index + 1);
        return old;
    }

    protected synchronized void removeRange(int from, int to) {
        System.arraycopy(elementData, to, elementData, from, elementCount - to);
        for (int left = to - from; left > 0; left--) elementData[--elementCount] = null;
        modCount++;
    }

    synchronized boolean removeWhere(Collection<?> others, boolean contained) { return closeUp(others, contained); }
    public synchronized boolean removeIf(java.util.function.Predicate<? super E> unwanted) { return closeUp(unwanted); } // since 8

    public Enumeration<E> elements() { return Collections.enumeration(this); }
    public void insertElementAt(E element, int index) { add(index, element); }
    public void setElementAt(E element, int index) { set(index, element); }
    public void removeElementAt(int index) { remove(index); }
    public synchronized boolean add(E element) { return super.add(element); }
    public synchronized boolean remove(Object element) { return super.remove(element); }
    public synchronized void clear() { super.clear(); }
    public synchronized void trimToSize() { elementData = toArray(); }

    public synchronized void ensureCapacity(int needed) { if (needed > elementData.length) elementData = Arrays.copyOf(elementData, Math.max(needed, 2 * elementData.length)); }
    public synchronized void setSize(int size) { while (elementCount < size) add(null); removeRange(size, elementCount); }
}
