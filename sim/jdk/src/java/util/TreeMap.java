package java.util;

/**
 * A treap: a search tree by key, kept balanced by also being a heap of scrambled ranks.
 * Its nodes are as large as those of the JDK's red-black tree.
 */
public class TreeMap<K, V> extends SortedNodeMap<K, V> implements java.io.Serializable {
    private final Comparator<? super K> comparator;
    private Node<K, V> root;
    private Object navigableKeySet, descendingMap; // the JDK's, which count towards the size

    private static final class Node<K, V> extends AbstractMap.SimpleEntry<K, V> {
        Node<K, V> left, right, parent;
        int rank;

        Node(K key, V value) { super(key, value); }
    }

    public TreeMap() { comparator = null; }
    public TreeMap(Comparator<? super K> comparator) { this.comparator = comparator; }

    public TreeMap(Map<? extends K, ? extends V> other) {
        comparator = other instanceof TreeMap ? ((TreeMap<K, V>) other).comparator : null;
        putAll(other);
    }

    public Comparator<? super K> comparator() { return comparator; }
    private int compare(Object a, Object b) { return Arrays.order(comparator, a, b); }

    Map.Entry<K, V> end(int side) { return end(root, side < 0); }

    Map.Entry<K, V> nearest(Object key, int side, boolean inclusive) {
        Node<K, V> best = null;
        for (Node<K, V> node = root; node != null; ) {
            int order = compare(key, node.key);
            if (order == 0 && inclusive) return node;
            boolean onSide = order < 0 ? side > 0 : order > 0 && side < 0;
            if (onSide) best = node;
            node = onSide == side > 0 ? node.left : node.right;
        }
        return best;
    }

    Map.Entry<K, V> find(Object key) {
        Node<K, V> node = root;
        for (int order; node != null && (order = compare(key, node.key)) != 0; ) node = order < 0 ? node.left : node.right;
        return node;
    }

    public V put(K key, V value) {
        Node<K, V> parent = null;
        int order = root == null ? compare(key, key) : 0;
        for (Node<K, V> node = root; node != null; node = order < 0 ? node.left : node.right) {
            order = compare(key, node.key);
            if (order == 0) return node.setValue(value);
            parent = node;
        }
        Node<K, V> leaf = new Node<K, V>(key, value);
        int scrambled = ++modCount * 0x9E3779B9;
        leaf.rank = (scrambled ^ scrambled >>> 15) * 0x2C1B3C6D;
        attach(parent, order < 0, leaf);
        while (leaf.parent != null && leaf.rank > leaf.parent.rank) raise(leaf);
        size++;
        return null;
    }

    void delete(Map.Entry<K, V> entry) {
        Node<K, V> node = (Node<K, V>) entry;
        while (node.left != null && node.right != null) raise(node.left.rank > node.right.rank ? node.left : node.right);
        attach(node.parent, isLeft(node), node.left != null ? node.left : node.right);
        node.left = node.right = node.parent = null;
        size--;
        modCount++;
    }

    private boolean isLeft(Node<K, V> node) { return node.parent != null && node.parent.left == node; }

    private void attach(Node<K, V> parent, boolean left, Node<K, V> child) {
        if (parent == null) root = child; else if (left) parent.left = child; else parent.right = child;
        if (child != null) child.parent = parent;
    }

    /** Rotates a node into its parent's place. */
    private void raise(Node<K, V> node) {
        Node<K, V> parent = node.parent;
        boolean left = isLeft(node);
        attach(parent.parent, isLeft(parent), node);
        attach(parent, left, left ? node.right : node.left);
        attach(node, !left, parent);
    }

    private Node<K, V> end(Node<K, V> node, boolean left) {
        while (node != null && (left ? node.left : node.right) != null) node = left ? node.left : node.right;
        return node;
    }

    Map.Entry<K, V> after(Map.Entry<K, V> entry) {
        Node<K, V> node = (Node<K, V>) entry;
        if (node == null) return end(root, true);
        if (node.right != null) return end(node.right, true);
        while (node.parent != null && !isLeft(node)) node = node.parent;
        return node.parent;
    }

    public void clear() {
        root = null;
        size = 0;
        modCount++;
    }
}
