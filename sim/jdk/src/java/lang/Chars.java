package java.lang;

/**
 * The storage behind String and StringBuilder. Up to JDK 8 it is a char[]. Later it is a byte[],
 * with one byte a character if all are Latin-1 and two otherwise. A coder says which: it is the
 * shift that turns characters into bytes, so a char[] always has the coder UTF16.
 */
final class Chars {
    static final int LATIN1 = 0;
    static final int UTF16 = 1;
    static final int NARROWEST = UTF16; // until 8
    static final int NARROWEST = LATIN1; // since 9

    static Object allocate(int length, int coder) {
        return new char[length]; // until 8
        if (length > Integer.MAX_VALUE >> coder) throw new OutOfMemoryError("Requested array size exceeds VM limit"); // since 9
        return new byte[length << coder]; // since 9
    }

    static int coderFor(char c) { return c > 0xFF ? UTF16 : NARROWEST; }

    /** Returns the narrowest coder that can hold a range. */
    static int coderFor(Object array, int coder, int from, int count) {
        return coder == NARROWEST || fitsLatin1(array, from, count) ? NARROWEST : UTF16;
    }

    static char get(Object array, int coder, int index) {
        return ((char[]) array)[index]; // until 8
        byte[] bytes = (byte[]) array; // since 9
        if (coder == LATIN1) return (char) (bytes[index] & 0xFF); // since 9
        return (char) (bytes[2 * index] & 0xFF | bytes[2 * index + 1] << 8); // since 9
    }

    static void put(Object array, int coder, int index, char c) {
        ((char[]) array)[index] = c; // until 8
        ((byte[]) array)[index << coder] = (byte) c; // since 9
        if (coder == UTF16) ((byte[]) array)[2 * index + 1] = (byte) (c >> 8); // since 9
    }

    // The natives trust their callers to have checked the ranges.
    private static native boolean fitsLatin1(Object utf16, int from, int count);
    static native void copy(Object source, int sourceCoder, int from, Object target, int targetCoder, int to, int count);
    static native int hash(Object array, int coder);

    /** Returns the difference between the first two characters that differ, or 0. */
    static native int compare(Object a, int aCoder, int aFrom, Object b, int bCoder, int bFrom, int count);

    /** Tries each start from first to last, which may be backwards, and returns where the part is or -1. */
    static native int search(Object array, int coder, int first, int last, Object part, int partCoder);
    static native int searchChar(Object array, int coder, int first, int last, int c);

    static native int countDigits(long number);
    static native void putDigits(long number, Object array, int coder, int at);

    static int indexOf(Object array, int coder, int length, String part, int from) {
        int last = length - part.length();
        if (from > length) from = length;
        if (from < 0) from = 0;
        return from > last ? -1 : search(array, coder, from, last, part.value, part.coder());
    }

    static int lastIndexOf(Object array, int coder, int length, String part, int from) {
        if (from > length - part.length()) from = length - part.length();
        return from < 0 ? -1 : search(array, coder, from, 0, part.value, part.coder());
    }

    static void checkRange(int start, int end, int length) {
        if (start < 0 || end > length || start > end) throw badRange(start, end, length);
    }

    static RuntimeException badIndex(int index, int length) {
        return outOfRange(index); // until 8
        return new StringIndexOutOfBoundsException("Index " + index + " out of bounds for length " + length); // since 9
    }

    static RuntimeException badRange(int start, int end, int length) {
        return outOfRange(start < 0 ? start : end > length ? end : end - start); // until 8
        return new StringIndexOutOfBoundsException("Range [" + start + ", " + end + ") out of bounds for length " + length); // since 9
    }

    static RuntimeException badOffset(int offset, int length) {
        return outOfRange(offset); // until 8
        return badRange(offset, length, length); // since 9
    }

    static void checkSlice(int from, int count, int length) {
        if (from >= 0 && count >= 0 && from <= length - count) return;
        throw outOfRange(from < 0 ? from : count < 0 ? count : from + count); // until 8
        throw new StringIndexOutOfBoundsException("Range [" + from + ", " + from + " + " + count + ") out of bounds for length " + length); // since 9
    }

    static RuntimeException outOfRange(int index) {
        return new StringIndexOutOfBoundsException("String index out of range: " + index);
    }
}
