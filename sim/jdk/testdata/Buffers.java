import java.lang.reflect.Field;
import java.nio.*;
import java.util.Arrays;
import sun.misc.Unsafe;

public class Buffers {
    static class Pair { byte small; long large; Object other; }

    public static void main(String[] args) throws Exception {
        exercise(ByteBuffer.allocate(40));
        exercise(ByteBuffer.allocateDirect(40));
        try { ByteBuffer.allocateDirect(-1); } catch (IllegalArgumentException e) { System.out.println(e); }
        System.out.println(ByteBuffer.wrap(new byte[] {1, 2, 3, 4}, 1, 2) + " " + ByteBuffer.allocateDirect(0));

        Field first = Unsafe.class.getDeclaredFields()[0];
        first.setAccessible(true);
        Unsafe unsafe = (Unsafe) first.get(null);
        long address = unsafe.allocateMemory(16);
        unsafe.setMemory(address, 16, (byte) 1);
        unsafe.putShort(address + 2, (short) -2);
        address = unsafe.reallocateMemory(address, 1 << 20);
        System.out.println(unsafe.getInt(address) + " " + unsafe.getLong(address + 8));
        unsafe.freeMemory(address);
        for (Field field : Pair.class.getDeclaredFields()) System.out.println(field.getName() + " at " + unsafe.objectFieldOffset(field));
        System.out.println(unsafe.arrayBaseOffset(int[].class) + " " + unsafe.arrayIndexScale(Object[].class));
        try { Unsafe.getUnsafe(); } catch (SecurityException e) { System.out.println(e); }
    }

    static void exercise(ByteBuffer buffer) {
        buffer.put((byte) -1).putInt(0x01020304).putDouble(1.5).putChar('é').put("text".getBytes());
        buffer.order(ByteOrder.LITTLE_ENDIAN).putLong(-2).order(ByteOrder.BIG_ENDIAN);
        buffer.flip();
        System.out.println(buffer + " " + buffer.isDirect() + " " + buffer.hasArray() + " " + buffer.hashCode());
        System.out.println(buffer.get() + " " + buffer.getInt() + " " + buffer.getDouble() + " " + (int) buffer.getChar() + " " + buffer.getShort(1));
        ByteBuffer rest = buffer.slice();
        rest.put(0, (byte) 'n');
        byte[] bytes = new byte[6];
        buffer.get(bytes).compact();
        System.out.println(Arrays.toString(bytes) + " " + rest + " " + buffer + " " + buffer.duplicate().equals(buffer));
        try { buffer.put(new byte[40]); } catch (BufferOverflowException e) { System.out.println(e); }
        try { rest.get(new byte[40]); } catch (BufferUnderflowException e) { System.out.println(e); }
        try { rest.getLong(9); } catch (IndexOutOfBoundsException e) { System.out.println(e.getClass()); }
    }
}
