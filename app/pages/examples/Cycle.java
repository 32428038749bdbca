// Two objects that refer to each other are garbage
// all the same, once no root leads to either.
public class Cycle {
    static class Node {
        Node partner;
        byte[] data = new byte[800 * 1024];
    }

    public static void main(String[] args) {
        Node a = new Node();
        Node b = new Node();
        a.partner = b;
        b.partner = a;
        a = null;
        System.gc(); // b still leads to both
        b = null;
        System.gc(); // now nothing does
    }
}
