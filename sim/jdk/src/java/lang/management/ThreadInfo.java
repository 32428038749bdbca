package java.lang.management;

public class ThreadInfo {
    private final Thread thread, lockOwner;
    private final Thread.State state;
    private final StackTraceElement[] frames;

    ThreadInfo(Thread thread) { this.thread = thread; lockOwner = ThreadMXBean.blocker(thread); state = thread.getState(); frames = thread.getStackTrace(); }

    public long getThreadId() { return thread.getId(); }
    public String getThreadName() { return thread.getName(); }
    public Thread.State getThreadState() { return state; }
    public StackTraceElement[] getStackTrace() { return frames; }
    public String getLockOwnerName() { return lockOwner == null ? null : lockOwner.getName(); }

    public String toString() {
        String text = "\"" + getThreadName() + "\" Id=" + getThreadId() + " " + state + (lockOwner == null ? "" : " owned by \"" + lockOwner.getName() + "\" Id=" + lockOwner.getId());
        for (StackTraceElement frame : frames) text += "\n\tat " + frame;
        return text + "\n\n";
    }
}
