// Has a cycle run to its end, the next one fail, and a third be interrupted.
public class Phases {
    static final int MB = 1024 * 1024;

    static byte[] held;

    // With 3 MB in Eden, a cycle lingers in its abortable preclean.
    static void fill(int megabytesOfOld, int millis) throws InterruptedException {
        held = new byte[3 * MB];
        held = new byte[megabytesOfOld * MB];
        held = null;
        Thread.sleep(millis);
    }

    public static void main(String[] args) throws InterruptedException {
        Thread.sleep(1000);
        fill(12, 2000);
        System.out.println("failure");
        fill(12, 500);
        held = new byte[9 * MB];
        System.out.println("interruption");
        fill(9, 500);
        System.gc();
    }
}
