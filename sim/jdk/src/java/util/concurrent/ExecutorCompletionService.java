package java.util.concurrent;

public class ExecutorCompletionService<V> implements CompletionService<V> {
    private final Executor executor;
    private final BlockingQueue<Future<V>> finished = new LinkedBlockingQueue<Future<V>>();

    public ExecutorCompletionService(Executor executor) { this.executor = executor; }

    public Future<V> take() throws InterruptedException { return finished.take(); }
    public Future<V> poll() { return finished.poll(); }

    public Future<V> submit(Callable<V> task) {
        FutureTask<V> future = new FutureTask<V>(task) {
            protected void done() { finished.add(this); }
        };
        executor.execute(future);
        return future;
    }
}
