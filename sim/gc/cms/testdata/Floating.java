// Drops one old array before a cycle begins, and another after the cycle has marked it.
public class Floating {
    static final int MB = 1024 * 1024;

    static byte[] early, late, ballast, filler;

    public static void main(String[] args) throws InterruptedException {
        Thread.sleep(300);
        filler = new byte[3 * MB]; // with this much in Eden, a cycle lingers in its abortable preclean
        early = new byte[5 * MB];
        early = null;
        late = new byte[4 * MB];
        ballast = new byte[11 * MB]; // takes old over the threshold, and keeps it there until late is freed
        Thread.sleep(300);
        late = null;
        System.out.println("dropped");
        Thread.sleep(2000);
    }
}
