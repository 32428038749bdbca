import java.lang.ref.*;

public class FourWays {
    static final int MB = 1024 * 1024;
    static class Photo { byte[] pixels = new byte[4 * MB]; }

    public static void main(String[] args) {
        Photo photo = new Photo();
        Reference<Photo> soft = new SoftReference<>(photo);
        Reference<Photo> weak = new WeakReference<>(photo);
        Reference<Photo> phantom = new PhantomReference<>(photo, null);
        photo = null;
        System.gc();
        System.out.println("weak: " + (weak.get() != null));
        byte[] video = new byte[6 * MB];
        System.out.println("soft: " + (soft.get() != null));
    }
}
