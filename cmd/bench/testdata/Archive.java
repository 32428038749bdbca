/** Keeps a tree of a million objects, and searches it with short-lived ones. */
public class Archive {
    static class Node {
        Node left, right;
        int key;
    }

    static class Visit {
        final Node node;
        final Visit from;
        Visit(Node node, Visit from) { this.node = node; this.from = from; }
    }

    static Node build(int low, int high) {
        if (low > high) return null;
        Node node = new Node();
        node.key = (low + high) / 2;
        node.left = build(low, node.key - 1);
        node.right = build(node.key + 1, high);
        return node;
    }

    static Visit last;

    public static void main(String[] args) {
        Node root = build(1, 1_000_000);
        for (int n = 0; n < 230_000; n++) {
            int wanted = 1 + n * 7919 % 1_000_000;
            Visit path = new Visit(root, null);
            while (path.node.key != wanted) path = new Visit(wanted < path.node.key ? path.node.left : path.node.right, path);
            last = path;
        }
        System.out.println("done");
    }
}
