package java.lang;

/** What the virtual machine calls around a thread's own code, and what only it can do. */
final class Vm {
    static void start() {
        System.connect();
        // Of the many strings that this JDK has interned before main, these are the ones that textbooks try.
        for (String literal : new String[] {"java", "1", "11", "a"}) literal.intern(); // since 9
    }

    static void uncaught(Throwable thrown) {
        if (Thread.currentThread().handle(thrown)) return;
        System.err.print("Exception in thread \"" + Thread.currentThread().getName() + "\" ");
        thrown.printStackTrace(System.err);
    }

    static void run(Object thread) { ((Thread) thread).run(); }

    static void exit(Object thread) { ((Thread) thread).exit(); }

    static void finalize(Object object) throws Throwable { object.finalize(); }

    /** Gives up an object's lock until it is notified. A timeout of zero is none. */
    static native void await(Object lock, long millis, int nanos);

    /** Returns a shallow copy of an object or array. */
    static native Object copy(Object original);

    /** Has a copy finalized in its turn, if its class asks for that. */
    static native void register(Object copy);
}
