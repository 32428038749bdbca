import java.lang.ref.WeakReference;

// Keeps moving a parcel between the two ends of a long chain, while another thread asks for one cycle after another.
public class Shuffle {
    static class Node {
        Node next;
        Object parcel;
    }

    static class Finalizable {
        protected void finalize() {
            System.out.println("finalized");
        }
    }

    static volatile boolean over;

    static void swap(Node a, Node b) {
        Object parcel = a.parcel;
        a.parcel = b.parcel;
        b.parcel = parcel;
    }

    static Node last(Node node) {
        while (node.next != null) {
            node = node.next;
        }
        return node;
    }

    public static void main(String[] args) throws InterruptedException {
        final Node head = new Node();
        for (int i = 0; i < 3000; i++) {
            Node node = new Node();
            node.next = head.next;
            head.next = node;
        }
        head.parcel = new int[] {42};
        Object doomed = new Finalizable();
        WeakReference<Object> weak = new WeakReference<Object>(doomed);
        System.gc();
        doomed = null;

        Thread collector = new Thread() {
            public void run() {
                for (int i = 0; i < 30; i++) {
                    System.gc();
                }
                over = true;
            }
        };
        collector.start();
        while (!over) {
            swap(head, last(head));
        }
        Object parcel = head.parcel != null ? head.parcel : last(head).parcel;
        System.out.println(((int[]) parcel)[0] + " " + weak.get());
    }
}
