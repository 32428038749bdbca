package java.util;

public abstract class AbstractCollection<E> implements Collection<E> {
    protected AbstractCollection() {}

    public abstract Iterator<E> iterator();
    public abstract int size();
    public boolean isEmpty() { return size() == 0; }
    public boolean add(E element) { throw new UnsupportedOperationException(); }
    public boolean contains(Object element) { return skipTo(element, iterator()); }

    private static boolean skipTo(Object element, Iterator<?> rest) {
        while (rest.hasNext()) {
            if (Objects.equals(element, rest.next())) return true;
        }
        return false;
    }

    public boolean remove(Object element) {
        Iterator<E> rest = iterator();
        boolean found = skipTo(element, rest);
        if (found) rest.remove();
        return found;
    }

    public boolean containsAll(Collection<?> others) {
        for (Object other : others) {
            if (!contains(other)) return false;
        }
        return true;
    }

    public boolean addAll(Collection<? extends E> others) {
        boolean changed = false;
        for (E other : others) changed |= add(other);
        return changed;
    }

    public boolean removeAll(Collection<?> others) { return removeWhere(others, true); }
    public boolean retainAll(Collection<?> others) { return removeWhere(others, false); }

    boolean removeWhere(Collection<?> others, boolean contained) {
        int before = size();
        for (Iterator<E> rest = iterator(); rest.hasNext(); ) {
            if (others.contains(rest.next()) == contained) rest.remove();
        }
        return size() != before;
    }

    public void clear() {
        for (Iterator<E> rest = iterator(); rest.hasNext(); rest.remove()) rest.next();
    }

    public Object[] toArray() { return this.<Object>toArray(new Object[size()]); }

    public <T> T[] toArray(T[] array) {
        if (array.length < size()) array = (T[]) Arrays.newArrayLike(array, size());
        Object[] slots = array;
        int filled = 0;
        for (E element : this) slots[filled++] = element;
        if (filled < slots.length) slots[filled] = null;
        return array;
    }

    public String toString() {
        if (isEmpty()) return "[]";
        StringBuilder text = new StringBuilder();
        String before = "[";
        for (Object element : this) {
            text.append(before).append(element == this ? "(this Collection)" : element);
            before = ", ";
        }
        return text.append(']').toString();
    }
}
