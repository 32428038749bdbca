package java.nio;

/** A heap buffer's bytes are an array, and a direct one's are outside the heap. Both are reached as Unsafe reaches them. */
public abstract class ByteBuffer extends Buffer implements Comparable<ByteBuffer> {
    final byte[] hb;
    private final int offset;
    private boolean bigEndian = true;

    ByteBuffer(int capacity, byte[] array, int offset) {
        super(capacity);
        hb = array;
        this.offset = offset;
    }

    public static ByteBuffer allocateDirect(int capacity) { return new DirectByteBuffer(capacity); }
    public static ByteBuffer wrap(byte[] array) { return new HeapByteBuffer(array.length, array, 0); }

    public static ByteBuffer allocate(int capacity) {
        if (capacity < 0) throw new IllegalArgumentException(); // until 8
        if (capacity < 0) throw negative(capacity); // since 9
        return wrap(new byte[capacity]);
    }

    public static ByteBuffer wrap(byte[] array, int from, int length) {
        checkRange(array, from, length);
        return (ByteBuffer) wrap(array).limit(from + length).position(from);
    }

    /** Returns a buffer for a part of the same bytes. */
    abstract ByteBuffer part(int from, int length);

    public ByteBuffer slice() { return part(position, remaining()); }

    public ByteBuffer duplicate() {
        ByteBuffer twin = part(0, capacity);
        twin.limit(limit).position(position).mark = mark;
        return twin;
    }

    public boolean isDirect() { return hb == null; }
    public boolean isReadOnly() { return false; }
    public final boolean hasArray() { return hb != null; }

    public final byte[] array() {
        if (hb == null) throw new UnsupportedOperationException();
        return hb;
    }

    public final int arrayOffset() {
        array();
        return offset;
    }

    public final ByteOrder order() { return bigEndian ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN; }

    public final ByteBuffer order(ByteOrder order) {
        bigEndian = order == ByteOrder.BIG_ENDIAN;
        return this;
    }

    public ByteBuffer position(int position) { return (ByteBuffer) super.position(position); } // since 9
    public ByteBuffer limit(int limit) { return (ByteBuffer) super.limit(limit); } // since 9
    public ByteBuffer mark() { return (ByteBuffer) super.mark(); } // since 9
    public ByteBuffer reset() { return (ByteBuffer) super.reset(); } // since 9
    public ByteBuffer clear() { return (ByteBuffer) super.clear(); } // since 9
    public ByteBuffer flip() { return (ByteBuffer) super.flip(); } // since 9
    public ByteBuffer rewind() { return (ByteBuffer) super.rewind(); } // since 9

    private long place(int index) { return hb == null ? address + index : arrayPlace(offset + index); }
    private static long arrayPlace(int index) { return (long) sun.misc.Unsafe.ARRAY_BYTE_BASE_OFFSET + index; }

    private long read(int index, int size) {
        long value = 0;
        for (int i = 0; i < size; i++) value = value << 8 | Bits.UNSAFE.getByte(hb, place(index + (bigEndian ? i : size - 1 - i))) & 0xff;
        return value;
    }

    private ByteBuffer write(int index, int size, long value) {
        for (int i = 0; i < size; i++, value >>= 8) Bits.UNSAFE.putByte(hb, place(index + (bigEndian ? size - 1 - i : i)), (byte) value);
        return this;
    }

    public byte get() { return get(advance(1, false)); }
    public byte get(int index) { return (byte) read(checked(index, 1), 1); }
    public ByteBuffer put(byte value) { return put(advance(1, true), value); }
    public ByteBuffer put(int index, byte value) { return write(checked(index, 1), 1, value); }
    public char getChar() { return getChar(advance(2, false)); }
    public char getChar(int index) { return (char) read(checked(index, 2), 2); }
    public ByteBuffer putChar(char value) { return putChar(advance(2, true), value); }
    public ByteBuffer putChar(int index, char value) { return write(checked(index, 2), 2, value); }
    public short getShort() { return getShort(advance(2, false)); }
    public short getShort(int index) { return (short) read(checked(index, 2), 2); }
    public ByteBuffer putShort(short value) { return putShort(advance(2, true), value); }
    public ByteBuffer putShort(int index, short value) { return write(checked(index, 2), 2, value); }
    public int getInt() { return getInt(advance(4, false)); }
    public int getInt(int index) { return (int) read(checked(index, 4), 4); }
    public ByteBuffer putInt(int value) { return putInt(advance(4, true), value); }
    public ByteBuffer putInt(int index, int value) { return write(checked(index, 4), 4, value); }
    public long getLong() { return getLong(advance(8, false)); }
    public long getLong(int index) { return read(checked(index, 8), 8); }
    public ByteBuffer putLong(long value) { return putLong(advance(8, true), value); }
    public ByteBuffer putLong(int index, long value) { return write(checked(index, 8), 8, value); }
    public float getFloat() { return getFloat(advance(4, false)); }
    public float getFloat(int index) { return Float.intBitsToFloat((int) read(checked(index, 4), 4)); }
    public ByteBuffer putFloat(float value) { return putFloat(advance(4, true), value); }
    public ByteBuffer putFloat(int index, float value) { return write(checked(index, 4), 4, Float.floatToRawIntBits(value)); }
    public double getDouble() { return getDouble(advance(8, false)); }
    public double getDouble(int index) { return Double.longBitsToDouble(read(checked(index, 8), 8)); }
    public ByteBuffer putDouble(double value) { return putDouble(advance(8, true), value); }
    public ByteBuffer putDouble(int index, double value) { return write(checked(index, 8), 8, Double.doubleToRawLongBits(value)); }

    public ByteBuffer get(byte[] into) { return get(into, 0, into.length); }
    public final ByteBuffer put(byte[] bytes) { return put(bytes, 0, bytes.length); }

    public ByteBuffer get(byte[] into, int from, int length) {
        checkRange(into, from, length);
        Bits.UNSAFE.copyMemory(hb, place(advance(length, false)), into, arrayPlace(from), length);
        return this;
    }

    public ByteBuffer put(byte[] bytes, int from, int length) {
        checkRange(bytes, from, length);
        Bits.UNSAFE.copyMemory(bytes, arrayPlace(from), hb, place(advance(length, true)), length);
        return this;
    }

    public ByteBuffer put(ByteBuffer source) {
        if (source == this) throw new IllegalArgumentException();
        int length = source.remaining(), to = advance(length, true);
        Bits.UNSAFE.copyMemory(source.hb, source.place(source.position), hb, place(to), length);
        source.position += length; // only now, so that the source and its block stay alive until they have been read
        return this;
    }

    private static void checkRange(byte[] array, int from, int length) {
        if (from < 0 || length < 0 || length > array.length - from) throw new IndexOutOfBoundsException();
    }

    public ByteBuffer compact() {
        int length = remaining();
        Bits.UNSAFE.copyMemory(hb, place(position), hb, place(0), length);
        return (ByteBuffer) clear().position(length);
    }

    public int compareTo(ByteBuffer other) {
        for (int i = 0; i < Math.min(remaining(), other.remaining()); i++) {
            int difference = get(position + i) - other.get(other.position + i);
            if (difference != 0) return difference;
        }
        return remaining() - other.remaining();
    }

    public boolean equals(Object other) { return other instanceof ByteBuffer && compareTo((ByteBuffer) other) == 0; }

    public int hashCode() {
        int hash = 1;
        for (int i = limit - 1; i >= position; i--) hash = 31 * hash + get(i);
        return hash;
    }

    public String toString() { return getClass().getName() + "[pos=" + position + " lim=" + limit + " cap=" + capacity + "]"; }
}
