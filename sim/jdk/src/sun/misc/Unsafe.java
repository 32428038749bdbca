package sun.misc;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;

/** A place is a native address, or an object and an offset. Objects can be read, but only arrays of numbers written. */
public final class Unsafe {
    private static final Unsafe theUnsafe = new Unsafe();

    public static final int ARRAY_BYTE_BASE_OFFSET = theUnsafe.arrayBaseOffset(byte[].class);

    private Unsafe() {}

    public static Unsafe getUnsafe() { throw new SecurityException("Unsafe"); }

    public long allocateMemory(long size) {
        if (size < 0) throw new IllegalArgumentException();
        if (size == 0) return 0;
        long address = malloc(size);
        if (address == 0) throw new OutOfMemoryError(); // until 8
        if (address == 0) throw new OutOfMemoryError("Unable to allocate " + size + " bytes"); // since 9
        return address;
    }

    public long reallocateMemory(long address, long size) {
        long moved = allocateMemory(size);
        if (address != 0 && moved != 0) copyMemory(address, moved, Math.min(size, sizeAt(address)));
        freeMemory(address);
        return moved;
    }

    public void freeMemory(long address) {
        if (address != 0) free(address);
    }

    public void invokeCleaner(java.nio.ByteBuffer buffer) { // since 9
        if (!buffer.isDirect()) throw new IllegalArgumentException("buffer is non-direct");
        Cleaner cleaner = ((sun.nio.ch.DirectBuffer) buffer).cleaner();
        if (cleaner == null) throw new IllegalArgumentException("duplicate or slice");
        cleaner.clean();
    }

    public void setMemory(long address, long size, byte value) { setMemory(null, address, size, value); }
    public void copyMemory(long from, long to, long size) { copyMemory(null, from, null, to, size); }

    public void setMemory(Object object, long offset, long size, byte value) {
        if (size != 0) fill(object, offset, size, value);
    }

    public void copyMemory(Object source, long from, Object target, long to, long size) {
        if (size != 0) copy(source, from, target, to, size);
    }

    public byte getByte(long address) { return getByte(null, address); }
    public byte getByte(Object object, long offset) { return (byte) load(object, offset, 1); }
    public void putByte(long address, byte value) { putByte(null, address, value); }
    public void putByte(Object object, long offset, byte value) { store(object, offset, 1, value); }
    public short getShort(long address) { return getShort(null, address); }
    public short getShort(Object object, long offset) { return (short) load(object, offset, 2); }
    public void putShort(long address, short value) { putShort(null, address, value); }
    public void putShort(Object object, long offset, short value) { store(object, offset, 2, value); }
    public char getChar(long address) { return getChar(null, address); }
    public char getChar(Object object, long offset) { return (char) load(object, offset, 2); }
    public void putChar(long address, char value) { putChar(null, address, value); }
    public void putChar(Object object, long offset, char value) { store(object, offset, 2, value); }
    public int getInt(long address) { return getInt(null, address); }
    public int getInt(Object object, long offset) { return (int) load(object, offset, 4); }
    public void putInt(long address, int value) { putInt(null, address, value); }
    public void putInt(Object object, long offset, int value) { store(object, offset, 4, value); }
    public long getLong(long address) { return getLong(null, address); }
    public long getLong(Object object, long offset) { return load(object, offset, 8); }
    public void putLong(long address, long value) { putLong(null, address, value); }
    public void putLong(Object object, long offset, long value) { store(object, offset, 8, value); }
    public double getDouble(long address) { return Double.longBitsToDouble(getLong(address)); }
    public void putDouble(long address, double value) { putLong(address, Double.doubleToRawLongBits(value)); }

    public int addressSize() { return 8; }
    public int pageSize() { return 4096; }
    public native int arrayBaseOffset(Class<?> type);
    public native int arrayIndexScale(Class<?> type);

    public long objectFieldOffset(Field field) {
        if (Modifier.isStatic(field.getModifiers())) throw new IllegalArgumentException();
        return offsetOf(field.getDeclaringClass(), field.getName());
    }

    public Object allocateInstance(Class<?> type) throws InstantiationException {
        if (type.isArray() || type.isPrimitive() || Modifier.isAbstract(type.getModifiers()) || type == Class.class) {
            throw new InstantiationException(type.getName());
        }
        return allocate(type);
    }

    private static native long malloc(long size);
    private static native void free(long address);
    private static native long sizeAt(long address);
    private static native long load(Object object, long offset, int size);
    private static native void store(Object object, long offset, int size, long value);
    private static native void fill(Object object, long offset, long size, byte value);
    private static native void copy(Object source, long from, Object target, long to, long size);
    private static native long offsetOf(Class<?> type, String field);
    private static native Object allocate(Class<?> type);
}
