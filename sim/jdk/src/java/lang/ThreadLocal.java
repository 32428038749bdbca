package java.lang;

import java.lang.ref.WeakReference;

/**
 * The values are kept by each thread, not by this object. A thread's map holds the ThreadLocal
 * weakly and the value strongly, so the value of a forgotten one stays until the map happens on it.
 */
public class ThreadLocal<T> {
    private static int made;

    private final int threadLocalHashCode = nextHash();

    public ThreadLocal() {}

    /** Multiples of the golden ratio spread evenly over a table of any power of two. */
    private static synchronized int nextHash() { return made++ * 0x61C88647; }

    protected T initialValue() { return null; }

    public static <S> ThreadLocal<S> withInitial(java.util.function.Supplier<? extends S> supplier) { // since 8
        return new SuppliedThreadLocal<S>(supplier);
    }

    public T get() {
        Entry entry = ownEntry();
        if (entry != null) return (T) entry.value;
        T value = initialValue();
        store(value);
        return value;
    }

    public void set(T value) { store(value); }

    public void remove() {
        ThreadLocalMap map = Thread.currentThread().threadLocals;
        if (map != null) map.remove(this);
    }

    private Entry ownEntry() {
        ThreadLocalMap map = Thread.currentThread().threadLocals;
        return map == null ? null : map.find(this);
    }

    private void store(T value) {
        Thread thread = Thread.currentThread();
        if (thread.threadLocals == null) thread.threadLocals = new ThreadLocalMap();
        thread.threadLocals.put(this, value);
    }

    private static final class SuppliedThreadLocal<T> extends ThreadLocal<T> { // since 8
        private final java.util.function.Supplier<? extends T> supplier;

        SuppliedThreadLocal(java.util.function.Supplier<? extends T> supplier) { this.supplier = supplier; }

        protected T initialValue() { return supplier.get(); }
    }

    private static final class Entry extends WeakReference<ThreadLocal<?>> {
        Object value;

        Entry(ThreadLocal<?> key) { super(key); }
    }

    /** A table with open addressing. An entry whose key has been collected is stale. */
    static final class ThreadLocalMap {
        private Entry[] table = new Entry[16];
        private int size;
        private int threshold = 16 * 2 / 3;

        private int home(ThreadLocal<?> key) { return key.threadLocalHashCode & table.length - 1; }
        private int next(int slot) { return slot + 1 & table.length - 1; }
        private boolean isStale(int slot) { return table[slot] != null && table[slot].get() == null; }

        /** Returns the key's slot, or the empty one where it belongs. It drops stale entries on its way. */
        private int probe(ThreadLocal<?> key) {
            int slot = home(key);
            while (table[slot] != null && table[slot].get() != key) {
                if (isStale(slot)) drop(slot); else slot = next(slot);
            }
            return slot;
        }

        /** Gives a new thread the values that it inherits. */
        void bequeath(Thread child) {
            for (Entry entry : table) {
                if (entry == null || !(entry.get() instanceof InheritableThreadLocal)) continue;
                if (child.threadLocals == null) child.threadLocals = new ThreadLocalMap();
                child.threadLocals.put(entry.get(), ((InheritableThreadLocal<Object>) entry.get()).childValue(entry.value));
            }
        }

        Entry find(ThreadLocal<?> key) { return table[probe(key)]; }

        void remove(ThreadLocal<?> key) {
            int slot = probe(key);
            if (table[slot] != null) drop(slot);
        }

        void put(ThreadLocal<?> key, Object value) {
            int slot = probe(key);
            boolean added = table[slot] == null;
            if (added) table[slot] = new Entry(key);
            table[slot].value = value;
            if (added && !sample(slot, ++size) && size >= threshold) makeRoom();
        }

        /** Empties a slot and puts back the run of entries behind it, but for the stale ones. */
        private void drop(int slot) {
            table[slot] = null;
            size--;
            for (slot = next(slot); table[slot] != null; slot = next(slot)) {
                Entry entry = table[slot];
                table[slot] = null;
                putBack(entry);
            }
        }

        private void putBack(Entry entry) {
            ThreadLocal<?> key = entry.get();
            if (key == null) {
                size--;
                return;
            }
            int slot = home(key);
            while (table[slot] != null) slot = next(slot);
            table[slot] = entry;
        }

        /** Looks at a slot for each bit of the budget, and at more after each find. Reports whether it dropped any. */
        private boolean sample(int slot, int budget) {
            int before = size;
            for (; budget != 0; budget >>>= 1) {
                slot = next(slot);
                if (!isStale(slot)) continue;
                drop(slot);
                budget = table.length;
            }
            return size < before;
        }

        /** Drops every stale entry, and doubles the table if it is still half full. */
        private void makeRoom() {
            for (int slot = 0; slot < table.length; slot++) {
                if (isStale(slot)) drop(slot);
            }
            if (size < threshold - threshold / 4) return;
            Entry[] old = table;
            table = new Entry[2 * old.length];
            threshold = table.length * 2 / 3;
            for (Entry entry : old) {
                if (entry != null) putBack(entry);
            }
        }
    }
}
