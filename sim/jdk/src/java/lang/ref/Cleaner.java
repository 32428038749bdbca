package java.lang.ref;

import java.util.*;

public final class Cleaner { // since 9
    private static int made;
    private final ReferenceQueue<Object> queue = new ReferenceQueue<>();
    private final Set<Cleanable> pending = Collections.synchronizedSet(new HashSet<Cleanable>());

    public interface Cleanable {
        void clean();
    }

    private Cleaner() { Reference.startDaemon(new Thread(this::serve, "Cleaner-" + made++), Thread.MAX_PRIORITY - 2); }

    public static Cleaner create() { return new Cleaner(); }
    public Cleanable register(Object object, Runnable action) { Cleanable added = new PhantomCleanable(object, action); pending.add(added); return added; }

    private void serve() {
        while (true) {
            try { ((Cleanable) queue.remove()).clean(); } catch (Throwable ignored) { /* lost, as what a finalizer throws is */ }
        }
    }

    private final class PhantomCleanable extends PhantomReference<Object> implements Cleanable {
        private final Runnable action;

        PhantomCleanable(Object object, Runnable action) { super(object, Cleaner.this.queue); this.action = action; }

        public void clean() { if (pending.remove(this)) { clear(); action.run(); } }
    }
}
