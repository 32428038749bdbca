// Binary trees of 127 nodes, which are replaced one by one.
public class Forest {
    static final int LIVE = 100_000;

    static class Node {
        Node left, right;
    }

    static Node grow(int depth) {
        Node node = new Node();
        if (depth > 0) {
            node.left = grow(depth - 1);
            node.right = grow(depth - 1);
        }
        return node;
    }

    public static void main(String[] args) {
        Node[] trees = new Node[LIVE / 127 + 1];
        for (int i = 0; i < 5 * trees.length; i++) {
            trees[i % trees.length] = grow(6);
        }
        System.out.println("done");
    }
}
