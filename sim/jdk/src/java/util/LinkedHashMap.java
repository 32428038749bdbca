package java.util;

/** A HashMap whose nodes are also on a list, in the order of insertion or of use. */
public class LinkedHashMap<K, V> extends HashMap<K, V> implements Map<K, V> {
    private Link<K, V> head;
    private Link<K, V> tail;
    private boolean accessOrder;

    private static final class Link<K, V> extends HashMap.Node<K, V> {
        Link<K, V> before;
        Link<K, V> after;
    }

    public LinkedHashMap() {}
    public LinkedHashMap(int capacity) { super(capacity); }
    public LinkedHashMap(int capacity, float loadFactor) { super(capacity, loadFactor); }
    public LinkedHashMap(Map<? extends K, ? extends V> other) { super(other); }

    public LinkedHashMap(int capacity, float loadFactor, boolean accessOrder) {
        super(capacity, loadFactor);
        this.accessOrder = accessOrder;
    }

    protected boolean removeEldestEntry(Map.Entry<K, V> eldest) { return false; }

    public V get(Object key) {
        HashMap.Node<K, V> node = find(key);
        return node == null ? null : used(node).value;
    }

    public void clear() {
        super.clear();
        head = null;
        tail = null;
    }

    HashMap.Node<K, V> newNode() { return append(new Link<K, V>()); }
    V replace(HashMap.Node<K, V> node, V value) { return used(node).setValue(value); }
    void added() { if (removeEldestEntry(head)) delete(head); }
    Map.Entry<K, V> after(Map.Entry<K, V> node) { return node == null ? head : ((Link<K, V>) node).after; }

    void delete(Map.Entry<K, V> node) {
        super.delete(node);
        detach((Link<K, V>) node);
    }

    private HashMap.Node<K, V> used(HashMap.Node<K, V> node) {
        if (!accessOrder || node == tail) return node;
        modCount++;
        return append(detach((Link<K, V>) node));
    }

    private Link<K, V> append(Link<K, V> link) {
        link.before = tail;
        if (tail == null) head = link; else tail.after = link;
        tail = link;
        return link;
    }

    private Link<K, V> detach(Link<K, V> link) {
        if (link == head) head = link.after; else link.before.after = link.after;
        if (link == tail) tail = link.before; else link.after.before = link.before;
        link.before = null;
        link.after = null;
        return link;
    }

    public Map.Entry<K, V> firstEntry() { return head == null ? null : new AbstractMap.SimpleImmutableEntry<K, V>(head.key, head.value); } // since 21
    public Map.Entry<K, V> lastEntry() { return tail == null ? null : new AbstractMap.SimpleImmutableEntry<K, V>(tail.key, tail.value); } // since 21
}
