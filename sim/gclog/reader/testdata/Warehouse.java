import java.util.ArrayDeque;

/** Keeps a growing queue of crates, so that a small heap sees every kind of collection. */
public class Warehouse {
    public static void main(String[] args) {
        int rounds = Integer.parseInt(args[0]), keep = Integer.parseInt(args[1]);
        ArrayDeque<byte[]> crates = new ArrayDeque<byte[]>();
        for (int i = 0; i < rounds; i++) {
            byte[] crate = new byte[i % 700 == 699 ? 1500 * 1024 : 8 * 1024];
            if (i % 2 == 0) crates.add(crate);
            if (crates.size() > keep) crates.remove();
            if (i % 2000 == 0) System.out.println("[INFO] round " + i + ": " + crates.size() + " crates");
        }
        System.gc();
    }
}
