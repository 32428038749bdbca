import java.lang.ref.*;

public class Farewell {
    static class Photo {
        protected void finalize() {
            System.out.println("finalize() runs");
        }
    }

    public static void main(String[] args) throws Exception {
        ReferenceQueue<Photo> queue = new ReferenceQueue<>();
        Photo photo = new Photo();
        Reference<Photo> weak = new WeakReference<>(photo, queue);
        Reference<Photo> phantom = new PhantomReference<>(photo, queue);
        photo = null;
        for (int i = 0; i < 2; i++) {
            System.gc();
            Thread.sleep(500);
            Reference<?> arrived = queue.poll();
            System.out.println(arrived == weak ? "weak" : "phantom");
        }
    }
}
