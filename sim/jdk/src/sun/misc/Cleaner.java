package sun.misc;

import java.lang.ref.PhantomReference;
import java.lang.ref.ReferenceQueue;

/** A phantom reference that is never queued: when its object has died, the Reference Handler runs it instead. */
public class Cleaner extends PhantomReference<Object> {
    private static final ReferenceQueue<Object> unused = new ReferenceQueue<>();
    private static Cleaner first; // a list, which keeps them all reachable

    private Cleaner older, newer;
    private Runnable thunk; // null once it has run

    private Cleaner(Object object, Runnable thunk) {
        super(object, unused);
        this.thunk = thunk;
    }

    public static Cleaner create(Object object, Runnable thunk) { return thunk == null ? null : add(new Cleaner(object, thunk)); }

    private static synchronized Cleaner add(Cleaner added) {
        added.older = first;
        if (first != null) first.newer = added;
        return first = added;
    }

    private static synchronized Runnable remove(Cleaner done) {
        Runnable thunk = done.thunk;
        if (thunk == null) return null;
        if (done.older != null) done.older.newer = done.newer;
        if (done.newer != null) done.newer.older = done.older;
        else first = done.older;
        done.older = done.newer = null;
        done.thunk = null;
        return thunk;
    }

    public void clean() {
        Runnable thunk = remove(this);
        if (thunk != null) thunk.run();
    }
}
