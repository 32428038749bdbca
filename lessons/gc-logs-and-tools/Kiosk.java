import java.util.*;

public class Kiosk {
    static final int KB = 1024;
    static final byte[] catalogue = new byte[1500 * KB];
    static final List<byte[]> receipts = new ArrayList<>();

    public static void main(String[] args) {
        for (int customer = 1; customer <= 30; customer++) {
            receipts.add(new byte[100 * KB]);
            byte[] screen = new byte[1100 * KB];
            screen = null;
            if (customer % 14 == 0) {
                System.gc();
            }
        }
        System.out.println("closed");
    }
}
