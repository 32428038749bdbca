// Counting frees an object the moment its count is 0,
// but never a cycle. Tracing waits, and frees both.
public class Counting {
    static class Node {
        Node next;
    }

    public static void main(String[] args) {
        Node head = new Node();
        head.next = new Node();
        Node ring = new Node();
        ring.next = new Node();
        ring.next.next = ring;
        head = null;
        ring = null;
        System.gc();
        System.out.println("done");
    }
}
