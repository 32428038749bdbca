package java.util.concurrent;

import java.util.Objects;

public class FutureTask<V> extends Outcome<V> implements Runnable, Future<V> {
    private Callable<V> callable;
    private Thread runner;

    public FutureTask(Callable<V> callable) { this.callable = Objects.requireNonNull(callable); }
    public FutureTask(Runnable task, V result) { this(Executors.callable(task, result)); }

    protected void done() {}
    public void run() { attempt(true); }
    protected boolean runAndReset() { attempt(false); return !isDone(); }

    boolean settle(V value, Throwable failure) {
        if (!super.settle(value, failure)) return false;
        done();
        callable = null;
        return true;
    }

    public synchronized boolean cancel(boolean interrupt) {
        boolean cancelled = super.cancel(interrupt);
        if (cancelled && interrupt && runner != null) runner.interrupt();
        return cancelled;
    }

    private void attempt(boolean last) {
        Callable<V> work = callable;
        synchronized (this) { if (runner != null || isDone()) return; runner = Thread.currentThread(); }
        try {
            V result = work.call();
            if (last) settle(result, null);
        } catch (Throwable thrown) {
            settle(null, thrown);
        }
        synchronized (this) { runner = null; }
    }
}
