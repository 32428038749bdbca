package java.lang;

public class Runtime {
    private static final Runtime current = new Runtime();

    private Runtime() {}

    public static Runtime getRuntime() { return current; }
    public native long totalMemory();
    public native long freeMemory();
    public native long maxMemory();
    public native int availableProcessors();
    public void gc() { System.gc(); }
    public void runFinalization() { System.runFinalization(); }
    public void exit(int status) { System.exit(status); }
    public void halt(int status) { System.halt(status); }
    public void addShutdownHook(Thread hook) { Shutdown.add(hook); }
    public boolean removeShutdownHook(Thread hook) { return Shutdown.hooks.remove(hook); }
    public static Version version() { return new Version(); } // since 9

    public static final class Version { // since 9
        Version() {}

        public int feature() { return Integer.parseInt(toString()); }
        public String toString() { return System.getProperty("java.specification.version"); }
    }
}
