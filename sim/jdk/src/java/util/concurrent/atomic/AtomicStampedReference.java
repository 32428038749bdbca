package java.util.concurrent.atomic;

public class AtomicStampedReference<V> {
    private V reference;
    private int stamp;

    public AtomicStampedReference(V reference, int stamp) { set(reference, stamp); }

    public V getReference() { return reference; }
    public int getStamp() { return stamp; }
    public synchronized V get(int[] stampHolder) { stampHolder[0] = stamp; return reference; }
    public synchronized void set(V reference, int stamp) { this.reference = reference; this.stamp = stamp; }

    public synchronized boolean compareAndSet(V expected, V replacement, int expectedStamp, int newStamp) {
        if (reference != expected || stamp != expectedStamp) return false;
        set(replacement, newStamp);
        return true;
    }
}
