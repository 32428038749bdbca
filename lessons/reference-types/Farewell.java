import java.lang.ref.*;

public class Farewell {
    static volatile int farewells;
    static class Photo {
        protected void finalize() {
            farewells++;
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
            if (arrived == weak) System.out.println("weak arrived");
            if (arrived == phantom) System.out.println("phantom arrived");
        }
        System.out.println("Finalized: " + farewells);
    }
}
