package java.lang;

import java.util.*;

public class ThreadGroup implements Thread.UncaughtExceptionHandler {
    static final ThreadGroup MAIN = new ThreadGroup(new ThreadGroup(null, "system"), "main");
    private final ThreadGroup parent;
    private final String name;

    public ThreadGroup(String name) { this(Thread.currentThread().getThreadGroup(), name); }
    public ThreadGroup(ThreadGroup parent, String name) { this.parent = parent; this.name = name; }

    public final String getName() { return name; }
    public final ThreadGroup getParent() { return parent; }
    public final boolean parentOf(ThreadGroup group) { return group == this || group != null && parentOf(group.parent); }
    public final void interrupt() { for (Thread thread : members()) thread.interrupt(); }
    public int activeCount() { return members().size(); }
    public int enumerate(Thread[] into) { int count = 0; for (Thread thread : members()) if (count < into.length) into[count++] = thread; return count; }
    public void uncaughtException(Thread thread, Throwable thrown) { Vm.uncaught(thrown); }
    public String toString() { return "java.lang.ThreadGroup[name=" + name + ",maxpri=10]"; }

    /** The library's subclasses of Thread are the JVM's own threads, which are in the outermost group. */
    private List<Thread> members() {
        List<Thread> members = new ArrayList<Thread>();
        for (Thread thread : Thread.all()) {
            boolean own = thread.getClass() != Thread.class && thread.getClass().getName().startsWith("java.");
            if (parentOf(own ? MAIN.parent : thread.getThreadGroup())) members.add(thread);
        }
        return members;
    }
}
