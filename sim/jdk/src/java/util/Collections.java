package java.util;

public final class Collections implements EmptyCollections {
    private static final List<Object> NO_ELEMENTS = new FixedList<Object>(new Object[0]);

    private Collections() {}

    public static <T extends Comparable<? super T>> void sort(List<T> list) { Collections.<T>sort(list, null); }

    public static <T> void sort(List<T> list, Comparator<? super T> comparator) {
        Object[] elements = list.toArray();
        Arrays.<Object>sort(elements, (Comparator<Object>) comparator);
        refill(list, elements);
    }

    private static void refill(List<?> list, Object[] elements) {
        ListIterator<Object> place = ((List<Object>) list).listIterator();
        for (Object element : elements) {
            place.next();
            place.set(element);
        }
    }

    public static <T> int binarySearch(List<? extends Comparable<? super T>> list, T key) { return search(list, key, null); }
    public static <T> int binarySearch(List<? extends T> list, T key, Comparator<? super T> comparator) { return search(list, key, comparator); }

    private static int search(List<?> list, Object key, Comparator<?> comparator) {
        int low = 0;
        int high = list.size() - 1;
        while (low <= high) {
            int middle = low + high >>> 1;
            int order = Arrays.order(comparator, list.get(middle), key);
            if (order == 0) return middle;
            if (order < 0) low = middle + 1; else high = middle - 1;
        }
        return ~low;
    }

    public static void swap(List<?> list, int i, int j) {
        List<Object> objects = (List<Object>) list;
        objects.set(i, objects.set(j, objects.get(i)));
    }

    /** Returns a list that is quick to index: the list itself, or a copy that putBack takes back. */
    private static List<?> indexed(List<?> list) { return list instanceof RandomAccess ? list : new ArrayList<Object>(list); }
    private static void putBack(List<?> list, List<?> indexed) { if (indexed != list) refill(list, indexed.toArray()); }

    public static void reverse(List<?> list) {
        List<?> indexed = indexed(list);
        for (int i = 0, j = list.size() - 1; i < j; i++, j--) swap(indexed, i, j);
        putBack(list, indexed);
    }

    public static void shuffle(List<?> list) { shuffle(list, new Random()); }

    public static void shuffle(List<?> list, Random random) {
        List<?> indexed = indexed(list);
        for (int left = list.size(); left > 1; left--) swap(indexed, left - 1, random.nextInt(left));
        putBack(list, indexed);
    }

    public static <T> void fill(List<? super T> list, T element) {
        for (ListIterator<? super T> rest = list.listIterator(); rest.hasNext(); rest.set(element)) rest.next();
    }

    @SafeVarargs
    public static <T> boolean addAll(Collection<? super T> collection, T... elements) {
        boolean changed = false;
        for (T element : elements) changed |= collection.add(element);
        return changed;
    }

    public static int frequency(Collection<?> collection, Object element) {
        int count = 0;
        for (Object other : collection) {
            if (Objects.equals(element, other)) count++;
        }
        return count;
    }

    public static <T extends Object & Comparable<? super T>> T max(Collection<? extends T> all) { return (T) extreme(all, null, 1); }
    public static <T extends Object & Comparable<? super T>> T min(Collection<? extends T> all) { return (T) extreme(all, null, -1); }
    public static <T> T max(Collection<? extends T> all, Comparator<? super T> comparator) { return (T) extreme(all, comparator, 1); }
    public static <T> T min(Collection<? extends T> all, Comparator<? super T> comparator) { return (T) extreme(all, comparator, -1); }

    private static Object extreme(Collection<?> all, Comparator<?> comparator, int direction) {
        Iterator<?> rest = all.iterator();
        Object best = rest.next();
        while (rest.hasNext()) {
            Object other = rest.next();
            if (Integer.signum(Arrays.order(comparator, other, best)) == direction) best = other;
        }
        return best;
    }

    public static <T> Comparator<T> reverseOrder() { return new ReverseComparator<T>(null); }
    public static <T> Comparator<T> reverseOrder(Comparator<T> comparator) { return new ReverseComparator<T>(comparator); }

    private static final class ReverseComparator<T> implements Comparator<T> {
        private final Comparator<T> forward;

        ReverseComparator(Comparator<T> forward) { this.forward = forward; }

        public int compare(T a, T b) { return Arrays.order(forward, b, a); }
    }

    // For the collections' own use, where being empty is an error.

    static <T> T existing(T element) {
        if (element == null) throw new NoSuchElementException();
        return element;
    }

    static int firstIndex(List<?> list) {
        if (list.isEmpty()) throw new NoSuchElementException();
        return 0;
    }

    static int lastIndex(List<?> list) { return firstIndex(list) + list.size() - 1; }

    // Collections that refuse changes.

    public static <T> List<T> emptyList() { return (List<T>) NO_ELEMENTS; }
    public static <T> Set<T> emptySet() { return new UnmodifiableSet<T>(NO_ELEMENTS); }
    public static <K, V> Map<K, V> emptyMap() { return new UnmodifiableMap<K, V>(new HashMap<K, V>()); }
    public static <T> List<T> singletonList(T element) { return Collections.<T>nCopies(1, element); }
    public static <T> Set<T> singleton(T element) { return new UnmodifiableSet<T>(Collections.<T>singletonList(element)); }
    public static <T> List<T> nCopies(int count, T element) { return new CopiesList<T>(count, element); }
    public static <T> List<T> unmodifiableList(List<? extends T> list) { return new UnmodifiableList<T>(list); }
    public static <T> Set<T> unmodifiableSet(Set<? extends T> set) { return new UnmodifiableSet<T>(set); }
    public static <K, V> Map<K, V> unmodifiableMap(Map<? extends K, ? extends V> map) { return new UnmodifiableMap<K, V>(map); }

    static <K, V> Map<K, V> fixedMap(Object... keysAndValues) { // since 9
        Map<K, V> map = new HashMap<K, V>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            K key = (K) Objects.<Object>requireNonNull(keysAndValues[i]);
            V value = (V) Objects.<Object>requireNonNull(keysAndValues[i + 1]);
            if (map.put(key, value) != null) throw new IllegalArgumentException("duplicate key: " + key);
        }
        return new UnmodifiableMap<K, V>(map);
    }

    static final class FixedList<E> extends AbstractList<E> implements RandomAccess {
        private final Object[] elements;

        FixedList(Object[] elements) {
            this.elements = elements.clone();
            for (Object element : elements) Objects.<Object>requireNonNull(element);
        }

        public int size() { return elements.length; }

        public E get(int index) {
            if (elements.length == 0) throw new IndexOutOfBoundsException("Index: " + index);
            return (E) elements[index];
        }
    }

    private static final class CopiesList<E> extends AbstractList<E> implements RandomAccess {
        private final int count;
        private final E element;

        CopiesList(int count, E element) {
            if (count < 0) throw new IllegalArgumentException("List length = " + count);
            this.count = count;
            this.element = element;
        }

        public int size() { return count; }

        public E get(int index) {
            if (index < 0 || index >= count) throw badPosition(index, count);
            return element;
        }
    }

    private static final class UnmodifiableList<E> extends AbstractList<E> {
        private final List<E> list;

        UnmodifiableList(List<?> list) { this.list = (List<E>) list; }

        public int size() { return list.size(); }
        public E get(int index) { return list.get(index); }
        public Iterator<E> iterator() { return new UnmodifiableIterator<E>(list); }
        public void clear() { throw new UnsupportedOperationException(); }
        public boolean remove(Object element) { throw new UnsupportedOperationException(); }
    }

    private static final class UnmodifiableSet<E> extends AbstractSet<E> {
        private final Collection<E> set;

        UnmodifiableSet(Collection<?> set) { this.set = (Collection<E>) set; }

        public int size() { return set.size(); }
        public boolean contains(Object element) { return set.contains(element); }
        public Iterator<E> iterator() { return new UnmodifiableIterator<E>(set); }
        public boolean remove(Object element) { throw new UnsupportedOperationException(); }
    }

    private static final class UnmodifiableMap<K, V> extends AbstractMap<K, V> {
        private final Map<K, V> map;

        UnmodifiableMap(Map<?, ?> map) { this.map = (Map<K, V>) map; }

        public V get(Object key) { return map.get(key); }
        public boolean containsKey(Object key) { return map.containsKey(key); }
        public Set<Map.Entry<K, V>> entrySet() { return new UnmodifiableSet<Map.Entry<K, V>>(map.entrySet()); }
        public V remove(Object key) { throw new UnsupportedOperationException(); }
    }

    private static final class UnmodifiableIterator<E> implements Iterator<E> {
        private final Iterator<E> rest;

        UnmodifiableIterator(Collection<E> collection) { rest = collection.iterator(); }

        public boolean hasNext() { return rest.hasNext(); }
        public E next() { return rest.next(); }
        public void remove() { throw new UnsupportedOperationException(); }
    }

    public static <K, V> Map<K, V> singletonMap(K key, V value) { Map<K, V> map = new HashMap<K, V>(2); map.put(key, value); return unmodifiableMap(map); }
    public static <T> Collection<T> unmodifiableCollection(Collection<? extends T> all) { return new UnmodifiableSet<T>(all); }
    public static <T> Iterator<T> emptyIterator() { return Collections.<T>emptyList().iterator(); }
    public static <T> void copy(List<? super T> target, List<? extends T> source) { for (int i = 0; i < source.size(); i++) target.set(i, source.get(i)); }
    public static <T> ArrayList<T> list(Enumeration<T> rest) { ArrayList<T> all = new ArrayList<T>(); while (rest.hasMoreElements()) all.add(rest.nextElement()); return all; }
    public static <T> List<T> synchronizedList(List<T> list) { return new SynchronizedList<T>(list); }
    public static <T> Set<T> synchronizedSet(Set<T> set) { return new SynchronizedSet<T>(set); }
    public static <K, V> Map<K, V> synchronizedMap(Map<K, V> map) { return new SynchronizedMap<K, V>(map); }
    public static <E> Set<E> newSetFromMap(Map<E, Boolean> map) { return new jdk.internal.KeySet<E>(map); }

    public static boolean disjoint(Collection<?> a, Collection<?> b) {
        for (Object element : a) if (b.contains(element)) return false;
        return true;
    }

    public static void rotate(List<?> list, int distance) {
        Object[] old = list.toArray();
        for (int i = 0; i < old.length; i++) ((List<Object>) list).set((i + distance % old.length + old.length) % old.length, old[i]);
    }

    public static <T> Enumeration<T> enumeration(Collection<T> all) {
        final Iterator<T> rest = all.iterator();
        return new Enumeration<T>() {
            public boolean hasMoreElements() { return rest.hasNext(); }
            public T nextElement() { return rest.next(); }
        };
    }

    public static <T> boolean replaceAll(List<T> list, T old, T replacement) { boolean found = list.contains(old); for (int i = 0; i < list.size(); i++) if (Objects.equals(old, list.get(i))) list.set(i, replacement); return found; }
}
