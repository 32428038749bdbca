import java.nio.ByteBuffer;

public class Video {
    static final int MB = 1024 * 1024;

    public static void main(String[] args) {
        for (int number = 1; number <= 8; number++) {
            ByteBuffer frame = ByteBuffer.allocateDirect(2 * MB);
            send(frame.putInt(0, number));
        }
    }

    static void send(ByteBuffer frame) {
        int size = frame.capacity() / MB;
        System.out.println("sent frame " + frame.getInt(0) + ", " + size + " MB");
    }
}
