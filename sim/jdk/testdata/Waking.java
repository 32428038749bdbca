import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.concurrent.locks.*;

/** Locks and queues wake one thread where they can, so no thread may be left waiting. */
public class Waking {
    interface Job { void run() throws InterruptedException; }

    static List<Thread> start(int count, Job job) {
        List<Thread> threads = new ArrayList<>();
        for (int i = 0; i < count; i++) threads.add(new Thread(() -> { try { job.run(); } catch (InterruptedException e) { } }));
        threads.forEach(Thread::start);
        return threads;
    }

    static void join(List<Thread> threads) throws InterruptedException { for (Thread thread : threads) thread.join(); }

    static void handOver(BlockingQueue<Integer> queue) throws InterruptedException {
        AtomicInteger sum = new AtomicInteger();
        List<Thread> leaving = start(3, () -> { for (;;) sum.addAndGet(queue.take()); });
        List<Thread> takers = start(5, () -> { for (int n; (n = queue.take()) > 0; ) sum.addAndGet(n); });
        List<Thread> putters = start(4, () -> { for (int n = 1; n <= 50; n++) queue.put(n); });
        for (Thread thread : leaving) { Thread.yield(); thread.interrupt(); }
        join(leaving);
        join(putters);
        for (Thread thread : takers) queue.put(0);
        join(takers);
        System.out.println(queue.getClass().getSimpleName() + " " + sum);
    }

    static int tickets, served;

    static void signal() throws InterruptedException {
        ReentrantLock lock = new ReentrantLock();
        Condition ready = lock.newCondition();
        lock.lock();
        List<Thread> leaving = start(1, () -> { lock.lockInterruptibly(); lock.unlock(); });
        Thread.sleep(20);
        List<Thread> waiters = start(6, () -> {
            lock.lock();
            try { while (tickets == 0) ready.await(); tickets--; served++; } finally { lock.unlock(); }
        });
        Thread.sleep(20);
        lock.unlock();
        leaving.get(0).interrupt();
        for (int i = 0; i < 3; i++) { Thread.sleep(20); lock.lock(); tickets++; ready.signal(); lock.unlock(); }
        lock.lock();
        tickets += 3;
        ready.signalAll();
        System.out.println(ready.await(5, TimeUnit.MILLISECONDS) + " " + lock.getHoldCount());
        lock.unlock();
        join(waiters);
        System.out.println("served " + served);
    }

    public static void main(String[] args) throws InterruptedException {
        handOver(new ArrayBlockingQueue<>(1));
        handOver(new LinkedBlockingQueue<>(3));
        handOver(new LinkedBlockingDeque<>());
        handOver(new SynchronousQueue<>());
        signal();

        ThreadPoolExecutor pool = (ThreadPoolExecutor) Executors.newFixedThreadPool(12);
        for (int i = 0; i < 100; i++) pool.submit(() -> { Thread.sleep(1); return null; });
        pool.shutdown();
        System.out.println(pool.awaitTermination(1, TimeUnit.MINUTES) + " " + pool.getCompletedTaskCount());
    }
}
