// One variable keeps a whole linked list alive.
// Cut one link, and all that follows is garbage.
public class Chain {
    static class Node {
        Node next;
        byte[] data = new byte[450 * 1024];

        Node(Node next) {
            this.next = next;
        }
    }

    public static void main(String[] args) {
        Node head = null;
        for (int i = 0; i < 6; i++) {
            head = new Node(head);
        }
        head.next.next = null;
        byte[] report = new byte[1500 * 1024];
    }
}
