package java.util.concurrent;

import jdk.internal.Deadline;

public class ScheduledThreadPoolExecutor extends ThreadPoolExecutor implements ScheduledExecutorService {
    public ScheduledThreadPoolExecutor(int core) { this(core, Executors.defaultThreadFactory()); }
    public ScheduledThreadPoolExecutor(int core, RejectedExecutionHandler handler) { this(core); setRejectedExecutionHandler(handler); }
    public ScheduledThreadPoolExecutor(int core, ThreadFactory factory) { super(core, Integer.MAX_VALUE, 1, TimeUnit.SECONDS, (BlockingQueue) new DelayQueue<Task<?>>(), factory); }

    public void execute(Runnable task) { schedule(task, 0, TimeUnit.SECONDS); }
    public ScheduledFuture<?> schedule(Runnable task, long delay, TimeUnit unit) { return schedule(Executors.callable(task), delay, unit); }
    public <V> ScheduledFuture<V> schedule(Callable<V> task, long delay, TimeUnit unit) { return plan(task, delay, 0, unit); }
    public ScheduledFuture<?> scheduleAtFixedRate(Runnable task, long delay, long period, TimeUnit unit) { return plan(Executors.callable(task), delay, positive(period), unit); }
    public ScheduledFuture<?> scheduleWithFixedDelay(Runnable task, long delay, long pause, TimeUnit unit) { return plan(Executors.callable(task), delay, -positive(pause), unit); }
    private static long positive(long period) { if (period <= 0) throw new IllegalArgumentException(); return period; }

    private <V> Task<V> plan(Callable<V> work, long delay, long period, TimeUnit unit) {
        Task<V> task = new Task<V>(work, Deadline.after(delay, unit), unit.toNanos(period));
        if (!enqueue(task)) reject(task);
        return task;
    }

    public synchronized void shutdown() {
        for (Runnable queued : getQueue()) {
            Task<?> task = (Task<?>) queued;
            if (task.period != 0) task.cancel(false);
            if (task.isDone()) getQueue().remove(task);
        }
        super.shutdown();
    }

    private final class Task<V> extends FutureTask<V> implements ScheduledFuture<V> {
        final long period; // from start to start, or if negative from end to start
        private long due;

        Task(Callable<V> work, long due, long period) { super(work); this.due = due; this.period = period; }

        public long getDelay(TimeUnit unit) { return unit.convert(due - System.nanoTime(), TimeUnit.NANOSECONDS); }
        public int compareTo(Delayed other) { return Long.compare(due, ((Task<?>) other).due); }

        public void run() {
            if (period == 0) super.run();
            if (!runAndReset()) return;
            due = period > 0 ? due + period : System.nanoTime() - period;
            if (!enqueue(this)) cancel(false);
        }
    }
}
