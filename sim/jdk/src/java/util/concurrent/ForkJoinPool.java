package java.util.concurrent;

import java.util.concurrent.atomic.AtomicInteger;

/** Daemon threads on one queue. Nothing is stolen: joining a task that has not begun runs it. */
public class ForkJoinPool extends ThreadPoolExecutor {
    private static final AtomicInteger pools = new AtomicInteger();
    static final ForkJoinPool COMMON = new ForkJoinPool(Math.max(Runtime.getRuntime().availableProcessors() - 1, 2), ".commonPool");

    public ForkJoinPool() { this(Runtime.getRuntime().availableProcessors()); }
    public ForkJoinPool(int size) { this(size, "-" + pools.incrementAndGet()); }
    private ForkJoinPool(int size, String name) { super(size, size, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<Runnable>(), Executors.numbering("ForkJoinPool" + name + "-worker-", true)); }

    public static ForkJoinPool commonPool() { return COMMON; } // since 8
    public int getParallelism() { return getCorePoolSize(); }
    public <T> ForkJoinTask<T> submit(ForkJoinTask<T> task) { execute(task.work); return task; }
    public <T> T invoke(ForkJoinTask<T> task) { return submit(task).join(); }
}
