package java.lang.ref;

/** A collector knows the first three fields by name. It sets next when it has dealt with the reference. */
public abstract class Reference<T> {
    private T referent;
    ReferenceQueue<? super T> queue;
    Reference<?> next;
    private Reference<?> discovered; // only here for the size: the JDK's collectors chain references through it

    Reference(T referent, ReferenceQueue<? super T> queue) {
        this.referent = referent;
        this.queue = queue;
        if (queue != null) Handler.ensureRunning();
    }

    public native T get();
    public final boolean refersTo(T object) { return referent == object; } // since 16
    public void clear() { referent = null; }
    public boolean isEnqueued() { return queue == ReferenceQueue.ENQUEUED; }
    public static void reachabilityFence(Object object) {} // since 9

    public boolean enqueue() {
        referent = null; // since 9
        return joinQueue();
    }

    private boolean joinQueue() {
        ReferenceQueue<? super T> mine = queue;
        return mine != null && mine.add(this);
    }

    /** Takes a reference that a collector has dealt with, or returns null. If asked to, the thread then waits for more. */
    private static native Reference<?> takePending(boolean wait);

    /** Moves one pending reference to its queue. */
    static boolean handlePending(boolean wait) {
        Reference<?> pending = takePending(wait);
        if (pending instanceof sun.misc.Cleaner) ((sun.misc.Cleaner) pending).clean();
        else if (pending != null) pending.joinQueue();
        return pending != null;
    }

    static void startDaemon(Thread thread, int priority) {
        thread.setDaemon(true);
        thread.setPriority(priority);
        thread.start();
    }

    /** A collector runs no Java, so this thread does the queueing for it. */
    private static final class Handler extends Thread {
        static { startDaemon(new Handler(), MAX_PRIORITY); }

        Handler() { super("Reference Handler"); }

        static void ensureRunning() {}

        public void run() {
            while (true) handlePending(true);
        }
    }
}
