package java.util.concurrent;

import java.util.*;
import jdk.internal.Deadline;

/** A task gets a new thread up to the core size, then a place in the queue, then a new thread up to the maximum. */
public class ThreadPoolExecutor implements ExecutorService {
    private final List<Worker> workers = new ArrayList<Worker>();
    private final BlockingQueue<Runnable> queue;
    private final long keepAlive;
    private ThreadFactory factory;
    private RejectedExecutionHandler handler;
    private int core, maximum, largest;
    private long completed;
    private boolean shutdown, stopped, ended, coreTimesOut;

    public static class AbortPolicy implements RejectedExecutionHandler {
        public void rejectedExecution(Runnable task, ThreadPoolExecutor pool) { throw new RejectedExecutionException("Task " + task + " rejected from " + pool); }
    }

    public static class CallerRunsPolicy implements RejectedExecutionHandler {
        public void rejectedExecution(Runnable task, ThreadPoolExecutor pool) { if (!pool.shutdown) task.run(); }
    }

    public static class DiscardPolicy implements RejectedExecutionHandler {
        public void rejectedExecution(Runnable task, ThreadPoolExecutor pool) {}
    }

    public static class DiscardOldestPolicy implements RejectedExecutionHandler {
        public void rejectedExecution(Runnable task, ThreadPoolExecutor pool) { if (!pool.shutdown) { pool.queue.poll(); pool.execute(task); } }
    }

    public ThreadPoolExecutor(int core, int maximum, long keepAlive, TimeUnit unit, BlockingQueue<Runnable> queue) { this(core, maximum, keepAlive, unit, queue, new AbortPolicy()); }
    public ThreadPoolExecutor(int core, int maximum, long keepAlive, TimeUnit unit, BlockingQueue<Runnable> queue, ThreadFactory factory) { this(core, maximum, keepAlive, unit, queue, factory, new AbortPolicy()); }
    public ThreadPoolExecutor(int core, int maximum, long keepAlive, TimeUnit unit, BlockingQueue<Runnable> queue, RejectedExecutionHandler handler) { this(core, maximum, keepAlive, unit, queue, Executors.defaultThreadFactory(), handler); }

    public ThreadPoolExecutor(int core, int maximum, long keepAlive, TimeUnit unit, BlockingQueue<Runnable> queue, ThreadFactory factory, RejectedExecutionHandler handler) {
        if (core < 0 || maximum < Math.max(core, 1) || keepAlive < 0) throw new IllegalArgumentException();
        this.core = core; this.maximum = maximum; this.keepAlive = unit.toNanos(keepAlive);
        this.queue = queue; this.factory = factory; this.handler = handler;
    }

    public void execute(Runnable task) { if (!accept(Objects.requireNonNull(task))) reject(task); }
    final void reject(Runnable task) { handler.rejectedExecution(task, this); }
    private synchronized boolean accept(Runnable task) { return !shutdown && (hire(task, core) || enqueue(task) || hire(task, maximum)); }
    final synchronized boolean enqueue(Runnable task) { if (shutdown || !queue.offer(task)) return false; hire(null, Math.max(core, 1)); return true; }

    private boolean hire(Runnable first, int limit) {
        if (workers.size() >= limit) return false;
        Worker worker = new Worker(first);
        worker.thread.start();
        workers.add(worker);
        largest = Math.max(largest, workers.size());
        return true;
    }

    private final class Worker implements Runnable {
        final Thread thread = factory.newThread(this);
        Runnable task;

        Worker(Runnable first) { task = first; }

        public void run() {
            try {
                while (task != null || findTask()) perform();
            } finally {
                synchronized (ThreadPoolExecutor.this) { if (retire() && (!shutdown || !queue.isEmpty())) hire(null, maximum); }
            }
        }

        private void perform() {
            beforeExecute(thread, task);
            Throwable failure = null;
            try {
                task.run();
            } catch (RuntimeException | Error thrown) {
                failure = thrown;
                throw thrown;
            } finally {
                afterExecute(task, failure);
                synchronized (ThreadPoolExecutor.this) { task = null; completed++; }
            }
        }

        /** Waits for a task, or retires. An interrupt that was meant for an idle worker does not reach the task. */
        private boolean findTask() {
            for (boolean timedOut = false; ; ) {
                boolean spare;
                synchronized (ThreadPoolExecutor.this) {
                    spare = coreTimesOut || workers.size() > core;
                    if (queue.isEmpty() && (shutdown || spare && timedOut)) return !retire();
                }
                try {
                    Runnable found = queue.poll(spare ? keepAlive : Deadline.NEVER, TimeUnit.NANOSECONDS);
                    synchronized (ThreadPoolExecutor.this) { task = found; if (!stopped) Thread.interrupted(); }
                    if (found != null) return true;
                    timedOut = true;
                } catch (InterruptedException e) {
                    timedOut = false;
                }
            }
        }

        private boolean retire() {
            if (!workers.remove(this)) return false;
            for (int i = 0; shutdown && i < workers.size(); i++) {
                if (workers.get(i).task == null) { workers.get(i).thread.interrupt(); break; } // and that one the next
            }
            if (shutdown) endIfEmpty();
            return true;
        }
    }

    public synchronized void shutdown() {
        shutdown = true;
        for (Worker worker : workers) if (stopped || worker.task == null) worker.thread.interrupt();
        endIfEmpty();
    }

    private void endIfEmpty() { if (workers.isEmpty() && !ended) { ended = true; terminated(); notifyAll(); } }

    public synchronized List<Runnable> shutdownNow() {
        List<Runnable> unstarted = new ArrayList<Runnable>(queue);
        queue.clear();
        stopped = true;
        shutdown();
        return unstarted;
    }

    public synchronized boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
        for (long end = Deadline.after(timeout, unit); !ended; ) if (!Deadline.await(this, end)) return false;
        return true;
    }

    public synchronized void close() { shutdown(); while (!ended) if (Deadline.interruptedIn(this)) shutdownNow(); } // since 19
    public Future<?> submit(Runnable task) { return submit(task, null); }
    public <T> Future<T> submit(Runnable task, T result) { return submit(Executors.callable(task, result)); }
    public <T> Future<T> submit(Callable<T> task) { FutureTask<T> future = new FutureTask<T>(task); execute(future); return future; }

    public <T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks) throws InterruptedException {
        List<Future<T>> futures = new ArrayList<Future<T>>();
        for (Callable<T> task : tasks) futures.add(submit(task));
        for (Future<T> future : futures) ((Outcome<T>) future).awaitQuietly();
        return futures;
    }

    public <T> T invokeAny(Collection<? extends Callable<T>> tasks) throws InterruptedException, ExecutionException {
        CompletionService<T> race = new ExecutorCompletionService<T>(this);
        List<Future<T>> futures = new ArrayList<Future<T>>();
        for (Callable<T> task : tasks) futures.add(race.submit(task));
        Future<T> first = race.take();
        while (((Outcome<T>) first).failure != null && futures.remove(first) && !futures.isEmpty()) first = race.take();
        for (Future<T> future : futures) future.cancel(true);
        return first.get();
    }

    protected void beforeExecute(Thread thread, Runnable task) {}
    protected void afterExecute(Runnable task, Throwable thrown) {}
    protected void terminated() {}
    public boolean isShutdown() { return shutdown; }
    public boolean isTerminated() { return ended; }
    public BlockingQueue<Runnable> getQueue() { return queue; }
    public int getPoolSize() { return workers.size(); }
    public int getCorePoolSize() { return core; }
    public int getMaximumPoolSize() { return maximum; }
    public int getLargestPoolSize() { return largest; }
    public long getCompletedTaskCount() { return completed; }
    public synchronized long getTaskCount() { return completed + getActiveCount() + queue.size(); }
    public synchronized int getActiveCount() { int count = 0; for (Worker worker : workers) if (worker.task != null) count++; return count; }
    public synchronized int prestartAllCoreThreads() { int count = 0; while (hire(null, core)) count++; return count; }
    public void setCorePoolSize(int size) { core = size; }
    public void setMaximumPoolSize(int size) { maximum = size; }
    public void allowCoreThreadTimeOut(boolean allowed) { coreTimesOut = allowed; }
    public void setThreadFactory(ThreadFactory factory) { this.factory = factory; }
    public void setRejectedExecutionHandler(RejectedExecutionHandler handler) { this.handler = handler; }

    public String toString() {
        return super.toString() + "[" + (ended ? "Terminated" : shutdown ? "Shutting down" : "Running") + ", pool size = " + workers.size()
                + ", active threads = " + getActiveCount() + ", queued tasks = " + queue.size() + ", completed tasks = " + completed + "]";
    }
}
