package java.util;

import java.util.concurrent.*;

public class Timer {
    private static int made;
    private final ScheduledThreadPoolExecutor pool;

    public Timer() { this(false); }
    public Timer(boolean daemon) { this("Timer-" + made++, daemon); }
    public Timer(String name) { this(name, false); }

    public Timer(final String name, final boolean daemon) {
        pool = new ScheduledThreadPoolExecutor(1, new ThreadFactory() {
            public Thread newThread(Runnable work) { Thread thread = new Thread(work, name); thread.setDaemon(daemon); return thread; }
        });
        pool.prestartAllCoreThreads();
    }

    public void cancel() { pool.getQueue().clear(); pool.shutdown(); }
    public void schedule(TimerTask task, long delay) { task.plan = pool.schedule(guarded(task), delay, TimeUnit.MILLISECONDS); }
    public void schedule(TimerTask task, long delay, long period) { scheduleAtFixedRate(task, delay, period); }
    public void schedule(TimerTask task, Date time) { schedule(task, time.getTime() - System.currentTimeMillis()); }
    public void schedule(TimerTask task, Date time, long period) { schedule(task, time.getTime() - System.currentTimeMillis(), period); }
    public void scheduleAtFixedRate(TimerTask task, long delay, long period) { task.plan = pool.scheduleAtFixedRate(guarded(task), delay, period, TimeUnit.MILLISECONDS); }

    /** What a task throws is reported, and ends the timer. */
    private Runnable guarded(final TimerTask task) {
        if (pool.isShutdown()) throw new IllegalStateException("Timer already cancelled.");
        return new Runnable() {
            public void run() {
                try {
                    if (!task.cancelled) task.run();
                } catch (RuntimeException | Error thrown) {
                    Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), thrown);
                    cancel();
                }
            }
        };
    }
}
