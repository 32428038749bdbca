package java.util;

public final class Arrays {
    private Arrays() {}

    @SafeVarargs
    public static <T> List<T> asList(T... elements) { return new ArrayList<T>(elements); }

    /** A list of fixed size that reads and writes the caller's array. */
    private static final class ArrayList<E> extends AbstractList<E> implements RandomAccess {
        private final Object[] array;

        ArrayList(Object[] array) { this.array = Objects.<Object[]>requireNonNull(array); }

        public int size() { return array.length; }
        public E get(int index) { return (E) array[index]; }

        public E set(int index, E element) {
            E old = get(index);
            array[index] = element;
            return old;
        }
    }

    // Copying

    static native Object[] newArrayLike(Object[] model, int length);
    static native Object shallowCopy(Object original);

    public static <T> T[] copyOf(T[] array, int length) { return (T[]) copy(array, array.length, 0, newArrayLike(array, length), length); }
    public static long[] copyOf(long[] array, int length) { return (long[]) copy(array, array.length, 0, new long[length], length); } // also int, short, char, byte, boolean, float, double

    public static <T> T[] copyOfRange(T[] array, int from, int to) {
        return (T[]) copy(array, array.length, from, newArrayLike(array, span(from, to)), to - from);
    }

    public static long[] copyOfRange(long[] array, int from, int to) { // also int, short, char, byte, boolean, float, double
        return (long[]) copy(array, array.length, from, new long[span(from, to)], to - from);
    }

    private static Object copy(Object source, int sourceLength, int from, Object target, int targetLength) {
        System.arraycopy(source, from, target, 0, Math.min(sourceLength - from, targetLength));
        return target;
    }

    private static int span(int from, int to) {
        if (from > to) throw new IllegalArgumentException(from + " > " + to);
        return to - from;
    }

    // Filling

    public static void fill(long[] array, long value) { fill(array, 0, array.length, value); } // also int, short, char, byte, boolean, float, double, Object

    public static void fill(long[] array, int from, int to, long value) { // also int, short, char, byte, boolean, float, double, Object
        checkRange(from, to, array.length);
        if (from < to) array[from] = value;
        spread(array, from, to - from);
    }

    /** Copies a range's first element over the rest, twice as many at each turn. */
    private static void spread(Object array, int from, int count) {
        for (int done = 1; done > 0 && done < count; done *= 2) {
            System.arraycopy(array, from, array, from + done, Math.min(done, count - done));
        }
    }

    public static <T> void setAll(T[] array, java.util.function.IntFunction<? extends T> make) { // since 8
        for (int i = 0; i < array.length; i++) array[i] = make.apply(i);
    }

    public static void setAll(int[] array, java.util.function.IntUnaryOperator make) { // since 8
        for (int i = 0; i < array.length; i++) array[i] = make.applyAsInt(i);
    }

    // Comparing and printing

    public static boolean equals(long[] a, long[] b) { return primitivesEqual(a, b); } // also int, short, char, byte, boolean, float, double
    public static int hashCode(long[] array) { return hashPrimitives(array); } // also int, short, char, byte, boolean, float, double
    private static native boolean primitivesEqual(Object a, Object b);
    private static native int hashPrimitives(Object array);

    public static boolean equals(Object[] a, Object[] b) { return equal(a, b, false); }
    public static boolean deepEquals(Object[] a, Object[] b) { return equal(a, b, true); }

    private static boolean equal(Object[] a, Object[] b, boolean deep) {
        if (a == b || a == null || b == null || a.length != b.length) return a == b;
        for (int i = 0; i < a.length; i++) {
            if (!(deep ? deeplyEqual(a[i], b[i]) : Objects.equals(a[i], b[i]))) return false;
        }
        return true;
    }

    private static boolean deeplyEqual(Object a, Object b) {
        if (a instanceof Object[] && b instanceof Object[]) return equal((Object[]) a, (Object[]) b, true);
        boolean arrays = a != null && b != null && a.getClass().isArray() && a.getClass() == b.getClass();
        return arrays ? primitivesEqual(a, b) : Objects.equals(a, b);
    }

    public static int hashCode(Object[] array) {
        if (array == null) return 0;
        int hash = 1;
        for (Object element : array) hash = 31 * hash + Objects.hashCode(element);
        return hash;
    }

    public static String toString(long[] array) { // also int, short, char, byte, boolean, float, double, Object
        if (array == null) return "null";
        StringBuilder text = new StringBuilder().append('[');
        for (int i = 0; i < array.length; i++) text.append(i == 0 ? "" : ", ").append(array[i]);
        return text.append(']').toString();
    }

    public static String deepToString(Object[] array) { return deepText(array, new LinkedList<Object>()); }

    private static String deepText(Object item, LinkedList<Object> enclosing) {
        if (item instanceof long[]) return toString((long[]) item); // also int, short, char, byte, boolean, float, double
        if (!(item instanceof Object[])) return String.valueOf(item);
        if (enclosing.contains(item)) return "[...]";
        enclosing.push(item);
        Object[] parts = new Object[((Object[]) item).length];
        for (int i = 0; i < parts.length; i++) parts[i] = deepText(((Object[]) item)[i], enclosing);
        enclosing.pop();
        return toString(parts);
    }

    // Sorting and searching

    public static void sort(long[] array) { sortPrimitives(array, 0, array.length); } // also int, short, char, byte, float, double

    public static void sort(long[] array, int from, int to) { // also int, short, char, byte, float, double
        checkRange(from, to, array.length);
        sortPrimitives(array, from, to);
    }

    private static native void sortPrimitives(Object array, int from, int to);

    public static void sort(Object[] array) { sort(array, 0, array.length); }
    public static void sort(Object[] array, int from, int to) { Arrays.<Object>sort(array, from, to, null); }
    public static <T> void sort(T[] array, Comparator<? super T> comparator) { Arrays.<T>sort(array, 0, array.length, comparator); }

    /** A stable merge sort. As in the JDK, only 32 elements or more need a second array. */
    public static <T> void sort(T[] array, int from, int to, Comparator<? super T> comparator) {
        checkRange(from, to, array.length);
        mergeSort(array, from, to, comparator, to - from < 32 ? null : new Object[(to - from) / 2]);
    }

    private static void mergeSort(Object[] array, int from, int to, Comparator<?> comparator, Object[] spare) {
        if (to - from < 32) {
            for (int i = from + 1; i < to; i++) insert(array, from, i, comparator);
            return;
        }
        int half = (to - from) / 2;
        mergeSort(array, from, from + half, comparator, spare);
        mergeSort(array, from + half, to, comparator, spare);
        System.arraycopy(array, from, spare, 0, half);
        for (int left = 0, right = from + half; left < half; from++) {
            boolean rightFirst = right < to && order(comparator, array[right], spare[left]) < 0;
            array[from] = rightFirst ? array[right++] : spare[left++];
        }
    }

    /** Moves an element to its place among the sorted ones before it. */
    private static void insert(Object[] array, int low, int index, Comparator<?> comparator) {
        Object element = array[index];
        for (int high = index; low < high; ) {
            int middle = low + high >>> 1;
            if (order(comparator, element, array[middle]) < 0) high = middle; else low = middle + 1;
        }
        System.arraycopy(array, low, array, low + 1, index - low);
        array[low] = element;
    }

    /** Compares by a comparator, or in the natural order if it is null. */
    static int order(Comparator<?> comparator, Object a, Object b) {
        return comparator == null ? ((Comparable<Object>) a).compareTo(b) : ((Comparator<Object>) comparator).compare(a, b);
    }

    public static int binarySearch(long[] array, long key) { // also int, short, char, byte, float, double
        int low = 0;
        for (int high = array.length - 1; low <= high; ) {
            int middle = low + high >>> 1;
            if (array[middle] == key) return middle;
            if (array[middle] < key) low = middle + 1; else high = middle - 1;
        }
        return -low - 1;
    }

    public static int binarySearch(Object[] array, Object key) { return Arrays.<Object>binarySearch(array, key, null); }

    public static <T> int binarySearch(T[] array, T key, Comparator<? super T> comparator) {
        return Collections.<T>binarySearch(new ArrayList<T>(array), key, comparator);
    }

    private static void checkRange(int from, int to, int length) {
        if (from > to) throw backwards(from, to);
        if (from < 0 || to > length) throw outOfRange(from < 0 ? from : to);
    }

    static RuntimeException backwards(int from, int to) { return new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")"); }
    static RuntimeException outOfRange(int index) { return new ArrayIndexOutOfBoundsException("Array index out of range: " + index); }

    public static <T> java.util.stream.Stream<T> stream(T[] array) { return java.util.stream.Stream.of(array); } // since 8
    public static <T> java.util.stream.Stream<T> stream(T[] array, int from, int to) { return stream(array).limit(to).skip(from); } // since 8
    public static java.util.stream.IntStream stream(int[] array) { return java.util.stream.IntStream.of(array); } // since 8
    public static java.util.stream.IntStream stream(int[] array, int from, int to) { return stream(array).limit(to).skip(from); } // since 8
    public static java.util.stream.LongStream stream(long[] array) { return java.util.stream.LongStream.of(array); } // since 8
    public static java.util.stream.DoubleStream stream(double[] array) { return java.util.stream.DoubleStream.of(array); } // since 8
    public static void parallelSort(int[] array) { sort(array); } // since 8

    public static void setAll(long[] array, java.util.function.IntToLongFunction make) { for (int i = 0; i < array.length; i++) array[i] = make.applyAsLong(i); } // since 8
    public static void setAll(double[] array, java.util.function.IntToDoubleFunction make) { for (int i = 0; i < array.length; i++) array[i] = make.applyAsDouble(i); } // since 8

    public static int compare(int[] a, int[] b) { // since 9
        for (int i = 0; i < a.length && i < b.length; i++) if (a[i] != b[i]) return Integer.compare(a[i], b[i]);
        return a.length - b.length;
    }

    public static int deepHashCode(Object[] array) {
        if (array == null) return 0;
        int hash = 1;
        for (Object x : array) hash = 31 * hash + (x instanceof Object[] ? deepHashCode((Object[]) x) : x != null && x.getClass().isArray() ? hashPrimitives(x) : Objects.hashCode(x));
        return hash;
    }
}
