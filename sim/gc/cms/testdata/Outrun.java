// Keeps a long list, which takes a while to mark, and a window of recent messages, which die in old.
public class Outrun {
    static class Node {
        Node next;
    }

    static Node list;

    public static void main(String[] args) throws InterruptedException {
        Thread.sleep(300);
        for (int i = 0; i < 400000; i++) {
            Node node = new Node();
            node.next = list;
            list = node;
        }
        byte[][] window = new byte[40][];
        for (int i = 0; i < 4000; i++) {
            window[i % window.length] = new byte[100000];
            if (i % 32 == 0) {
                Thread.sleep(1);
            }
        }
        System.out.println("done");
    }
}
