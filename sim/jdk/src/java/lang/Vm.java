package java.lang;

/** What the virtual machine calls around main, and what only it can do. */
final class Vm {
    static void start() { System.connect(); }

    static void uncaught(Throwable thrown) {
        System.err.print("Exception in thread \"" + Thread.currentThread().getName() + "\" ");
        thrown.printStackTrace(System.err);
    }

    static void shutdown() {}

    /** Returns a shallow copy of an object or array. */
    static native Object copy(Object original);
}
