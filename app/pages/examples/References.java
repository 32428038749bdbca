import java.lang.ref.*;

// A collection clears weak and phantom references.
// Only a shortage of memory clears the soft one.
public class References {
    static class Photo {
        byte[] pixels = new byte[1536 * 1024];
    }

    public static void main(String[] args) {
        ReferenceQueue<Photo> queue = new ReferenceQueue<>();
        Reference<Photo> soft = new SoftReference<>(new Photo());
        Reference<Photo> weak = new WeakReference<>(new Photo());
        Reference<Photo> phantom = new PhantomReference<>(new Photo(), queue);
        System.gc();
        System.out.println("soft cleared: " + (soft.get() == null));
        System.out.println("weak cleared: " + (weak.get() == null));
        byte[] video = new byte[7 * 1024 * 1024];
        byte[] sound = new byte[3 * 1024 * 1024];
        System.out.println("soft cleared: " + (soft.get() == null));
    }
}
