import java.nio.ByteBuffer;

public class Reused {
    static final int MB = 1024 * 1024;

    public static void main(String[] args) {
        ByteBuffer frame = ByteBuffer.allocateDirect(2 * MB);
        for (int number = 1; number <= 8; number++) {
            send(frame.putInt(0, number));
        }
    }

    static void send(ByteBuffer frame) {
        int size = frame.capacity() / MB;
        System.out.println("sent frame " + frame.getInt(0) + ", " + size + " MB");
    }
}
