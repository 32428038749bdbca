/** Gives a collector one kind of work at a time, over and over. See "Virtual costs" in docs/fidelity.md. */
public class Costs {
    static class Node {
        Node left, right;
    }

    static final int DEPTH = 20; // a million nodes
    static final int ROUNDS = 6;

    static Object kept, garbage;

    static Node tree(int depth) {
        Node node = new Node();
        if (depth > 1) {
            node.left = tree(depth - 1);
            node.right = tree(depth - 1);
        }
        return node;
    }

    static void fillEden() {
        for (int i = 0; i < 1000; i++) {
            garbage = new byte[64 * 1024];
        }
    }

    static void young(String work) {
        fillEden(); // the first collections also pay for touching the memory
        fillEden();
        System.out.println("# " + work);
        for (int i = 0; i < ROUNDS; i++) {
            fillEden();
        }
        System.out.println("#");
    }

    static void full(String work) {
        System.out.println("# " + work);
        System.gc();
        System.out.println("#");
    }

    public static void main(String[] args) {
        kept = tree(DEPTH);
        young("copy-nodes");
        kept = null;
        System.gc();
        kept = new byte[96][256 * 1024];
        young("copy-arrays");
        kept = null;
        System.gc();
        young("young-nothing");
        for (int i = 0; i < ROUNDS; i++) {
            full("full-nothing");
            kept = tree(DEPTH);
            full("full-moving");
            full("full-staying");
            kept = null;
            full("full-dead");
        }
    }
}
