package java.util.concurrent;

import java.util.concurrent.atomic.AtomicInteger;

public class Executors {
    private static final AtomicInteger pools = new AtomicInteger();

    private Executors() {}

    public static ExecutorService newFixedThreadPool(int size) { return newFixedThreadPool(size, defaultThreadFactory()); }
    public static ExecutorService newFixedThreadPool(int size, ThreadFactory factory) { return new ThreadPoolExecutor(size, size, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<Runnable>(), factory); }
    public static ExecutorService newSingleThreadExecutor() { return newFixedThreadPool(1); }
    public static ExecutorService newSingleThreadExecutor(ThreadFactory factory) { return newFixedThreadPool(1, factory); }
    public static ExecutorService newCachedThreadPool() { return newCachedThreadPool(defaultThreadFactory()); }
    public static ExecutorService newCachedThreadPool(ThreadFactory factory) { return new ThreadPoolExecutor(0, Integer.MAX_VALUE, 60, TimeUnit.SECONDS, new SynchronousQueue<Runnable>(), factory); }
    public static ScheduledExecutorService newScheduledThreadPool(int size) { return new ScheduledThreadPoolExecutor(size); }
    public static ScheduledExecutorService newScheduledThreadPool(int size, ThreadFactory factory) { return new ScheduledThreadPoolExecutor(size, factory); }
    public static ScheduledExecutorService newSingleThreadScheduledExecutor() { return newScheduledThreadPool(1); }
    public static ScheduledExecutorService newSingleThreadScheduledExecutor(ThreadFactory factory) { return newScheduledThreadPool(1, factory); }
    public static ThreadFactory defaultThreadFactory() { return numbering("pool-" + pools.incrementAndGet() + "-thread-", false); }
    public static Callable<Object> callable(Runnable task) { return callable(task, null); }

    public static <T> Callable<T> callable(final Runnable task, final T result) {
        return new Callable<T>() {
            public T call() { task.run(); return result; }
        };
    }

    static ThreadFactory numbering(final String prefix, final boolean daemon) {
        return new ThreadFactory() {
            private int made;

            public Thread newThread(Runnable work) { Thread thread = new Thread(work, prefix + ++made); thread.setDaemon(daemon); return thread; }
        };
    }
}
