import java.lang.ref.*;

public class Gallery {
    static class Photo {}
    static class Album { Object a, b, c, d; }

    static Album fill() {
        Album album = new Album();
        Photo sea = new Photo(), hill = new Photo();
        Photo lake = new Photo(), city = new Photo();
        album.a = sea;
        album.b = new SoftReference<>(hill);
        album.c = new WeakReference<>(lake);
        album.d = new PhantomReference<>(city, null);
        return album;
    }

    public static void main(String[] args) {
        Album album = fill();
        System.out.println("The album is ready");
        System.gc();
        System.out.println("Done");
    }
}
