package java.lang.reflect;

public final class Array {
    private Array() {}

    public static Object newInstance(Class<?> element, int length) {
        if (element.getName().equals("void")) throw new IllegalArgumentException();
        if (length < 0) throw new NegativeArraySizeException();
        return newArray(element, length);
    }

    public static int getLength(Object array) {
        if (!array.getClass().isArray()) throw new IllegalArgumentException("Argument is not an array");
        return lengthOf(array);
    }

    private static native Object newArray(Class<?> element, int length);
    private static native int lengthOf(Object array);
}
