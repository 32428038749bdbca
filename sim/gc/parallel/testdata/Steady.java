/** A server's steady state: most of what a request allocates dies at once, and the rest lives for a while. */
public class Steady {
    static byte[][] recent = new byte[2000][];
    static byte[] scratch;

    public static void main(String[] args) throws InterruptedException {
        for (int i = 0; i < 40_000; i++) {
            scratch = new byte[48 * 1024];
            recent[i % recent.length] = new byte[16 * 1024];
            if (i % 100 == 0) {
                Thread.sleep(2);
            }
        }
    }
}
