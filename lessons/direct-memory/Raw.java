import java.lang.reflect.Field;
import java.nio.ByteBuffer;
import sun.misc.Unsafe;

public class Raw {
    static final int MB = 1024 * 1024;

    public static void main(String[] args) throws Exception {
        Field field = Unsafe.class.getDeclaredField("theUnsafe");
        field.setAccessible(true);
        Unsafe unsafe = (Unsafe) field.get(null);
        ByteBuffer buffer = ByteBuffer.allocateDirect(10 * MB);
        unsafe.allocateMemory(20 * MB);
        System.gc();
        System.out.println("still running");
    }
}
