package java.lang;

/** A name and nothing more: every thread counts as one of main's. */
public class ThreadGroup implements Thread.UncaughtExceptionHandler {
    static final ThreadGroup MAIN = new ThreadGroup("main");
    private final String name;

    public ThreadGroup(String name) { this.name = name; }

    public final String getName() { return name; }
    public int activeCount() { return Thread.activeCount(); }
    public void uncaughtException(Thread thread, Throwable thrown) { Vm.uncaught(thrown); }
    public String toString() { return "java.lang.ThreadGroup[name=" + name + ",maxpri=10]"; }
}
