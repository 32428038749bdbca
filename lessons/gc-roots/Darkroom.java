import java.lang.ref.WeakReference;

public class Darkroom {
    static class Photo {}

    static WeakReference<Photo> watch;

    static void develop() {
        Photo film = new Photo();
        watch = new WeakReference<>(film);
        synchronized (film) {
            film = null;
            System.out.println("developing");
            System.gc();
            System.out.println("locked: " + (watch.get() != null));
        }
    }

    public static void main(String[] args) {
        develop();
        System.gc();
        System.out.println("afterwards: " + (watch.get() != null));
    }
}
