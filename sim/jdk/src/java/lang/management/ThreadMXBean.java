package java.lang.management;

import java.util.*;

public final class ThreadMXBean {
    ThreadMXBean() { Thread.getAllStackTraces(); } // which starts the JVM's own threads

    private static native Thread[] all();
    /** Returns the thread that holds the monitor for which one is blocked, or null. */
    static native Thread blocker(Thread blocked);

    public int getThreadCount() { return all().length; }
    public int getDaemonThreadCount() { int count = 0; for (Thread thread : all()) if (thread.isDaemon()) count++; return count; }
    public long getTotalStartedThreadCount() { return ManagementFactory.figure("threads", 0); }
    public int getPeakThreadCount() { return (int) ManagementFactory.figure("threads", 1); }
    public ThreadInfo getThreadInfo(long id, int depth) { return getThreadInfo(id); }
    public ThreadInfo[] getThreadInfo(long[] ids, boolean monitors, boolean synchronizers) { return getThreadInfo(ids); }
    public long[] getAllThreadIds() { return ids(Arrays.asList(all())); }
    public ThreadInfo getThreadInfo(long id) { for (Thread thread : all()) if (thread.getId() == id) return new ThreadInfo(thread); return null; }
    public ThreadInfo[] getThreadInfo(long[] ids) { ThreadInfo[] all = new ThreadInfo[ids.length]; for (int i = 0; i < ids.length; i++) all[i] = getThreadInfo(ids[i]); return all; }
    public ThreadInfo[] dumpAllThreads(boolean monitors, boolean synchronizers) { return getThreadInfo(getAllThreadIds()); }
    public long[] findDeadlockedThreads() { return findMonitorDeadlockedThreads(); }
    private static long[] ids(List<Thread> threads) { long[] ids = new long[threads.size()]; for (int i = 0; i < ids.length; i++) ids[i] = threads.get(i).getId(); return ids; }

    public long[] findMonitorDeadlockedThreads() {
        List<Thread> stuck = new ArrayList<Thread>();
        for (Thread thread : all()) {
            Thread ahead = blocker(thread);
            for (int left = getThreadCount(); ahead != null && ahead != thread && left > 0; left--) ahead = blocker(ahead);
            if (ahead == thread) stuck.add(thread);
        }
        return stuck.isEmpty() ? null : ids(stuck);
    }
}
