import java.util.*;

public class Server {
    static final int KB = 1024;

    public static void main(String[] args) {
        // A long list takes a while to mark.
        List<String> seats = new LinkedList<>(
            Collections.nCopies(20_000, "free"));
        byte[][] recent = new byte[3][];
        for (int i = 0; i < 45; i++) {
            byte[] upload = new byte[500 * KB];
            recent[i % 3] = upload;
        }
    }
}
