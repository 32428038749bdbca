import java.lang.ref.*;

public class Idle {
    static class Photo { byte[] pixels = new byte[1024 * 1024]; }

    public static void main(String[] args) throws Exception {
        Reference<Photo> busy = new SoftReference<>(new Photo());
        Reference<Photo> idle = new SoftReference<>(new Photo());
        for (int i = 0; i < 4; i++) {
            Thread.sleep(4000);
            System.gc();
            busy.get();
        }
        System.out.println("busy: " + (busy.get() != null));
        System.out.println("idle: " + (idle.get() != null));
    }
}
