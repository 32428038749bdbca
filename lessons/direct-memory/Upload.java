import java.nio.ByteBuffer;

public class Upload {
    static final int MB = 1024 * 1024;

    public static void main(String[] args) throws Exception {
        ByteBuffer body = ByteBuffer.allocateDirect(6 * MB);
        body.limit(16);
        ByteBuffer header = body.slice();
        ByteBuffer reply = ByteBuffer.allocateDirect(1 * MB);
        body = null;
        System.gc();
        Thread.sleep(100);
        System.out.println("upload done");
        Thread.sleep(100);
        System.out.println("idle");
    }
}
