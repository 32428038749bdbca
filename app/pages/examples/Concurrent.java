// Step into the concurrent mark, and cut a reference
// behind the marker: its object floats to the next cycle.
public class Concurrent {
    static class Node {
        Node left, right;
    }

    static Node tree(int depth) {
        Node node = new Node();
        if (depth > 1) {
            node.left = tree(depth - 1);
            node.right = tree(depth - 1);
        }
        return node;
    }

    public static void main(String[] args) {
        Node root = tree(3);
        System.gc(); // starts a cycle
        System.gc();
        System.out.println("done");
    }
}
