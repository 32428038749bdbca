import java.lang.ref.WeakReference;

public class Stale {
    static WeakReference<byte[]> watch;

    public static void main(String[] args) {
        {
            byte[] placeholder = new byte[1 << 20];
            watch = new WeakReference<byte[]>(placeholder);
        }
        System.gc();
        System.out.println(watch.get() == null ? "freed" : "kept");
        System.out.println(System.getProperty("java.vm.info"));
    }
}
