package java.util;

public abstract class AbstractList<E> extends AbstractCollection<E> implements List<E> {
    /** Counts changes of size, so that an iterator notices those that it did not make. */
    protected int modCount;

    protected AbstractList() {}

    public abstract E get(int index);
    public E set(int index, E element) { throw new UnsupportedOperationException(); }
    public void add(int index, E element) { throw new UnsupportedOperationException(); }
    public E remove(int index) { throw new UnsupportedOperationException(); }
    public boolean add(E element) { add(size(), element); return true; }
    public void clear() { removeRange(0, size()); }
    public Iterator<E> iterator() { return listIterator(0); }
    public ListIterator<E> listIterator() { return listIterator(0); }
    public ListIterator<E> listIterator(int index) { return new ListItr<E>(this, checkPosition(index)); }

    public boolean addAll(int index, Collection<? extends E> others) {
        ListIterator<E> place = listIterator(index);
        Object[] elements = others.toArray();
        for (Object element : elements) place.add((E) element);
        return elements.length > 0;
    }

    protected void removeRange(int from, int to) {
        for (ListIterator<E> rest = listIterator(to); to > from; to--) {
            rest.previous();
            rest.remove();
        }
    }

    // A list on an array removes many elements in one pass: those that stay close up, and the rest is cut off.

    final boolean closeUp(Collection<?> others, boolean contained) {
        int kept = 0, seen = 0;
        try {
            for (; seen < size(); seen++) if (others.contains(get(seen)) != contained) set(kept++, get(seen));
        } finally {
            if (kept < seen) removeRange(kept, seen);
        }
        return kept < seen;
    }

    final boolean closeUp(java.util.function.Predicate<? super E> unwanted) { // since 8
        int size = size(), kept = 0, expectedModCount = modCount;
        BitSet going = new BitSet(); // the test may look at the list, so that changes only afterwards
        for (int i = 0; i < size; i++, checkUnchanged(expectedModCount)) if (unwanted.test(get(i))) going.set(i);
        for (int i = 0; i < size; i++) if (!going.get(i)) set(kept++, get(i));
        if (kept < size) removeRange(kept, size);
        return kept < size;
    }

    public int indexOf(Object element) {
        int index = 0;
        for (E candidate : this) {
            if (Objects.equals(element, candidate)) return index;
            index++;
        }
        return -1;
    }

    public int lastIndexOf(Object element) {
        for (ListIterator<E> rest = listIterator(size()); rest.hasPrevious(); ) {
            if (Objects.equals(element, rest.previous())) return rest.nextIndex();
        }
        return -1;
    }

    public List<E> subList(int from, int to) {
        if (from < 0) throw new IndexOutOfBoundsException("fromIndex = " + from);
        if (to > size()) throw new IndexOutOfBoundsException("toIndex = " + to);
        if (from > to) throw Arrays.backwards(from, to);
        return new SubList<E>(this, from, to - from);
    }

    public boolean equals(Object other) {
        if (!(other instanceof List) || ((List<?>) other).size() != size()) return false;
        Iterator<?> theirs = ((List<?>) other).iterator();
        for (E element : this) {
            if (!Objects.equals(element, theirs.next())) return false;
        }
        return true;
    }

    public int hashCode() {
        int hash = 1;
        for (E element : this) hash = 31 * hash + Objects.hashCode(element);
        return hash;
    }

    /** Checks a place between elements, where one could be added. */
    final int checkPosition(int index) {
        if (index < 0 || index > size()) throw badPosition(index, size());
        return index;
    }

    final void checkUnchanged(int expectedModCount) {
        if (modCount != expectedModCount) throw new ConcurrentModificationException();
    }

    static RuntimeException badPosition(int index, int size) {
        return new IndexOutOfBoundsException("Index: " + index + ", Size: " + size);
    }

    static RuntimeException badIndex(int index, int size) {
        return badPosition(index, size); // until 8
        return new IndexOutOfBoundsException("Index " + index + " out of bounds for length " + size); // since 9
    }

    static class ListItr<E> implements ListIterator<E> {
        final AbstractList<E> list;
        int cursor;
        int last = -1;
        int expectedModCount;

        ListItr(AbstractList<E> list, int cursor) {
            this.list = list;
            this.cursor = cursor;
            expectedModCount = list.modCount;
        }

        public boolean hasNext() { return cursor != list.size(); }
        public boolean hasPrevious() { return cursor != 0; }
        public int nextIndex() { return cursor; }
        public int previousIndex() { return cursor - 1; }
        public E next() { return visit(cursor, cursor + 1); }
        public E previous() { return visit(cursor - 1, cursor - 1); }

        private E visit(int index, int newCursor) {
            list.checkUnchanged(expectedModCount);
            if (index < 0 || index >= list.size()) throw new NoSuchElementException();
            cursor = newCursor;
            last = index;
            return list.get(index);
        }

        final int lastVisited() {
            if (last < 0) throw new IllegalStateException();
            list.checkUnchanged(expectedModCount);
            return last;
        }

        final void changed(int newCursor) {
            cursor = newCursor;
            last = -1;
            expectedModCount = list.modCount;
        }

        public void set(E element) { list.set(lastVisited(), element); }

        public void remove() {
            list.remove(lastVisited());
            changed(last);
        }

        public void add(E element) {
            list.checkUnchanged(expectedModCount);
            list.add(cursor, element);
            changed(cursor + 1);
        }
    }

    /** A window on a list. It keeps the whole list alive. */
    private static final class SubList<E> extends AbstractList<E> {
        private final AbstractList<E> parent;
        private final int offset;
        private int size;

        SubList(AbstractList<E> parent, int offset, int size) {
            this.parent = parent;
            this.offset = offset;
            resized(size);
        }

        private void resized(int change) {
            size += change;
            modCount = parent.modCount;
        }

        private int inParent(int index) {
            if (index < 0 || index >= size()) throw badIndex(index, size);
            return offset + index;
        }

        public int size() { parent.checkUnchanged(modCount); return size; }
        public E get(int index) { return parent.get(inParent(index)); }
        public E set(int index, E element) { return parent.set(inParent(index), element); }

        public void add(int index, E element) {
            parent.add(offset + checkPosition(index), element);
            resized(1);
        }

        public E remove(int index) {
            E old = parent.remove(inParent(index));
            resized(-1);
            return old;
        }

        protected void removeRange(int from, int to) {
            parent.removeRange(offset + from, offset + to);
            resized(from - to);
        }
    }
}
