package java.lang.ref;

/** Each object with a finalize method has one of these, from its creation until that method has run. */
final class Finalizer extends FinalReference<Object> {
    private static final ReferenceQueue<Object> ready = new ReferenceQueue<>();
    private static Finalizer unfinalized; // a list, which keeps them all reachable

    static { startDaemon(new Worker(), Thread.MAX_PRIORITY - 2); }

    private Finalizer older, newer;

    private Finalizer(Object object) { super(object, ready); }

    /** The VM calls this for each new object whose class has a finalize method that does something. */
    static synchronized void register(Object object) {
        Finalizer added = new Finalizer(object);
        added.older = unfinalized;
        if (unfinalized != null) unfinalized.newer = added;
        unfinalized = added;
    }

    private static synchronized void unregister(Finalizer done) {
        if (done.older != null) done.older.newer = done.newer;
        if (done.newer != null) done.newer.older = done.older;
        else unfinalized = done.older;
        done.older = done.newer = null;
    }

    private static boolean finish(Reference<?> taken) {
        if (taken == null) return false;
        unregister((Finalizer) taken);
        try {
            callFinalize(taken.get());
        } catch (Throwable ignored) {
            // The language says that what a finalizer throws is lost.
        }
        taken.clear();
        return true;
    }

    private static native void callFinalize(Object object);

    /** MemoryMXBean's count of objects that wait for their finalizer. */
    static int waiting() {
        int count = 0;
        for (Finalizer each = unfinalized; each != null; each = each.older) if (each.isEnqueued()) count++;
        return count;
    }

    /** System.runFinalization. */
    static void runAll() {
        while (handlePending(false) || finish(ready.poll())) {}
    }

    private static final class Worker extends Thread {
        Worker() { super("Finalizer"); }

        public void run() {
            while (true) {
                try {
                    finish(ready.remove());
                } catch (InterruptedException ignored) {
                    // It has no other work to turn to.
                }
            }
        }
    }
}
