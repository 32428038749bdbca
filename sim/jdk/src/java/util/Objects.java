package java.util;

public final class Objects {
    private Objects() {}

    public static boolean equals(Object a, Object b) { return a == b || a != null && a.equals(b); }
    public static int hashCode(Object object) { return object == null ? 0 : object.hashCode(); }
    public static int hash(Object... values) { return Arrays.hashCode(values); }
    public static String toString(Object object) { return String.valueOf(object); }
    public static String toString(Object object, String ifNull) { return object == null ? ifNull : object.toString(); }
    public static boolean isNull(Object object) { return object == null; } // since 8
    public static boolean nonNull(Object object) { return object != null; } // since 8
    public static <T> T requireNonNullElse(T object, T fallback) { return object != null ? object : requireNonNull(fallback, "defaultObj"); } // since 9

    public static <T> T requireNonNull(T object) {
        if (object == null) throw new NullPointerException();
        return object;
    }

    public static <T> T requireNonNull(T object, String message) {
        if (object == null) throw new NullPointerException(message);
        return object;
    }

    public static int checkIndex(int index, int length) { // since 9
        if (index < 0 || index >= length) throw AbstractList.badIndex(index, length);
        return index;
    }

    public static boolean deepEquals(Object a, Object b) { return Arrays.deepEquals(new Object[] {a}, new Object[] {b}); }
    public static <T> int compare(T a, T b, Comparator<? super T> order) { return a == b ? 0 : order.compare(a, b); }

    public static <T> T requireNonNull(T object, java.util.function.Supplier<String> message) { return object != null ? object : requireNonNull(object, message.get()); } // since 8
}
