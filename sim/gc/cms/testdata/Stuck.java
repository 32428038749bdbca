// Keeps old full enough for one cycle after another, and waits for itself.
public class Stuck {
    public static void main(String[] args) throws InterruptedException {
        byte[] bulk = new byte[9 * 1024 * 1024];
        Thread.sleep(365L * 24 * 3600 * 1000 * Integer.parseInt(System.getProperty("years")));
        Thread.currentThread().join();
    }
}
