public class Main {
    static class Node { Node left, right; }

    static Node build() {
        Node root = new Node(), page = new Node(), text = new Node(), photo = new Node(), draft = new Node();
        root.left = page; page.left = text; root.right = photo; text.left = draft;
        return root;
    }

    public static void main(String[] args) {
        Node root = build();
        System.gc();
        System.gc();
        System.out.println("done");
    }
}
