import java.lang.ref.*;
import java.util.*;

public class Album {
    interface Picture {}
    static class Photo implements Picture { byte[] pixels = new byte[100_000]; Photo next; final Object tag = this; }
    static class Note { Picture about; Object any; }

    static List<Photo> recent = new ArrayList<>();
    static Object shelf;

    public static void main(String[] args) {
        ReferenceQueue<Photo> queue = new ReferenceQueue<>();
        Photo cover = new Photo();
        cover.next = new Photo();
        Note note = new Note();
        Reference<Photo> weak = new WeakReference<>(new Photo(), queue);
        Reference<Photo> phantom = new PhantomReference<>(new Photo(), queue);
        Picture[] pages = {cover, null};
        recent.add(new Photo());
        Photo lost = new Photo();
        lost.next = lost;
        lost = null;
        System.gc();
        Thread.yield();
        System.out.println("Done");
    }
}
