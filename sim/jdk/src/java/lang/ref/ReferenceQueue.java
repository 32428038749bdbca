package java.lang.ref;

/** As in the JDK, the reference that was added last comes out first. */
public class ReferenceQueue<T> {
    /** Stands in a reference's queue field while it is in its queue. */
    static final ReferenceQueue<Object> ENQUEUED = new ReferenceQueue<>();

    private final Object lock = new Object();
    private Reference<?> head;
    private long queueLength;

    public ReferenceQueue() {}

    boolean add(Reference<?> reference) {
        synchronized (lock) {
            if (reference.queue != this || this == ENQUEUED) return false;
            reference.queue = ENQUEUED;
            reference.next = head == null ? reference : head;
            head = reference;
            queueLength++;
            lock.notifyAll();
            return true;
        }
    }

    @SuppressWarnings("unchecked")
    public Reference<? extends T> poll() {
        if (head == null) return null;
        synchronized (lock) {
            Reference<?> first = head;
            if (first == null) return null;
            head = first.next == first ? null : first.next;
            first.next = first;
            first.queue = null;
            queueLength--;
            return (Reference<? extends T>) first;
        }
    }

    public Reference<? extends T> remove() throws InterruptedException { return remove(0); }

    public Reference<? extends T> remove(long timeout) throws InterruptedException {
        if (timeout < 0) throw new IllegalArgumentException("Negative timeout value");
        long start = System.nanoTime();
        synchronized (lock) {
            while (head == null) {
                long left = timeout - (System.nanoTime() - start) / 1000000;
                if (timeout > 0 && left <= 0) return null;
                lock.wait(timeout == 0 ? 0 : left);
            }
            return poll();
        }
    }
}
