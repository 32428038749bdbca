package java.util.concurrent;

public abstract class ForkJoinTask<V> extends Outcome<V> implements Future<V> {
    final Runnable work = new FutureTask<V>(new Callable<V>() {
        public V call() {
            try { settle(result(), null); } catch (RuntimeException | Error thrown) { settle(null, thrown); }
            return null;
        }
    });

    abstract V result();

    public final ForkJoinTask<V> fork() { return ForkJoinPool.COMMON.submit(this); }
    public final V invoke() { return join(); }
    public static void invokeAll(ForkJoinTask<?>... tasks) { for (ForkJoinTask<?> task : tasks) task.fork(); for (ForkJoinTask<?> task : tasks) task.join(); }

    public final V join() {
        work.run();
        awaitQuietly();
        if (failure instanceof Error) throw (Error) failure;
        if (failure != null) throw (RuntimeException) failure;
        return value;
    }
}
