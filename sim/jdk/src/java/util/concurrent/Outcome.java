package java.util.concurrent;

import jdk.internal.Deadline;

/** A value or a failure that is set once, and that threads can wait for. */
abstract class Outcome<V> implements Future<V> {
    V value;
    Throwable failure;
    private boolean done;

    synchronized boolean settle(V value, Throwable failure) {
        if (done) return false;
        this.value = value;
        this.failure = failure;
        notifyAll();
        return done = true;
    }

    public boolean isDone() { return done; }
    public boolean isCancelled() { return failure instanceof CancellationException; }
    public boolean cancel(boolean interrupt) { return settle(null, new CancellationException()); }
    public synchronized V get() throws InterruptedException, ExecutionException { while (!done) wait(); return report(); }

    public synchronized V get(long timeout, TimeUnit unit) throws InterruptedException, ExecutionException, TimeoutException {
        for (long end = Deadline.after(timeout, unit); !done; ) if (!Deadline.await(this, end)) throw new TimeoutException();
        return report();
    }

    final synchronized void awaitQuietly() {
        boolean interrupted = false;
        while (!done) interrupted |= Deadline.interruptedIn(this);
        if (interrupted) Thread.currentThread().interrupt();
    }

    Throwable cause() { return failure; }

    private V report() throws ExecutionException {
        if (isCancelled()) throw new CancellationException();
        if (failure != null) throw new ExecutionException(cause());
        return value;
    }
}
