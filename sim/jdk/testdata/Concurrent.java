import java.io.*;
import java.lang.management.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.locks.*;

/** Threads, locks and executors, with output that no schedule changes. */
public class Concurrent {
    public static void main(String[] args) throws Exception {
        executor();
        rejection();
        scheduled();
        timer();
        futures();
        completionOrder();
        handOff();
        delays();
        condition();
        barriers();
        park();
        forkJoin();
        inheritance();
        groups();
        stackSize();
        deadlock();
        finalizedClone();
        hook();
    }

    static void show(Object result) { System.out.println(result); }

    static void executor() throws Exception {
        ExecutorService e = Executors.newSingleThreadExecutor();
        e.execute(() -> show(Thread.currentThread().getName()));
        Future<?> f = e.submit(() -> { throw new IOException("io"); });
        try {
            f.get();
        } catch (ExecutionException x) {
            show(x);
        }
        Future<?> g = e.submit(() -> {
            Thread.sleep(5000);
            return 1;
        });
        try {
            g.get(20, TimeUnit.MILLISECONDS);
        } catch (TimeoutException x) {
            show(g.cancel(true));
        }
        e.shutdownNow();
    }

    static void rejection() throws Exception {
        ThreadPoolExecutor e = new ThreadPoolExecutor(
                1, 2, 60, TimeUnit.SECONDS, new ArrayBlockingQueue<>(1), new ThreadPoolExecutor.AbortPolicy());
        CountDownLatch l = new CountDownLatch(1);
        for (int i = 0; i < 4; i++) try {
                e.execute(() -> {
                    try {
                        l.await();
                    } catch (InterruptedException x) {
                    }
                });
            } catch (RejectedExecutionException x) {
                show("rejected " + i);
            }
        show(e.getPoolSize() + " " + e.getQueue().size());
        l.countDown();
        e.shutdown();
    }

    static void scheduled() throws Exception {
        ScheduledExecutorService s = Executors.newScheduledThreadPool(1);
        CountDownLatch l = new CountDownLatch(3);
        ScheduledFuture<?> f = s.scheduleAtFixedRate(() -> {
            show("tick");
            l.countDown();
        }, 0, 100, TimeUnit.MILLISECONDS);
        l.await();
        f.cancel(false);
        show(s.schedule(() -> "late", 50, TimeUnit.MILLISECONDS).get());
        s.shutdown();
    }

    static void timer() throws Exception {
        Timer t = new Timer();
        t.schedule(new TimerTask() {
            int n;
            public void run() {
                show(Thread.currentThread().getName() + ++n);
                if (n == 3) t.cancel();
            }
        }, 10, 30);
        Thread.sleep(600);
    }

    static void futures() throws Exception {
        show(CompletableFuture.supplyAsync(() -> 2)
                        .thenApply(x -> x * 3)
                        .thenCombine(CompletableFuture.completedFuture(4), Integer::sum)
                        .get());
        show(CompletableFuture.<Integer>supplyAsync(() -> { throw new IllegalStateException("x"); })
                        .exceptionally(e -> {
                            show(e);
                            return -1;
                        })
                        .join());
        CompletableFuture.allOf(CompletableFuture.runAsync(() -> show("r"))).join();
    }

    static void completionOrder() throws Exception {
        ExecutorService e = Executors.newFixedThreadPool(3);
        CompletionService<Integer> c = new ExecutorCompletionService<>(e);
        for (int i = 3; i > 0; i--) {
            int n = i;
            c.submit(() -> {
                Thread.sleep(n * 100);
                return n;
            });
        }
        for (int i = 0; i < 3; i++) show(c.take().get());
        show(e.invokeAny(Arrays.<Callable<String>>asList(() -> "x")));
        e.shutdown();
    }

    static void handOff() throws Exception {
        SynchronousQueue<String> q = new SynchronousQueue<>();
        new Thread(() -> {
            try {
                q.put("a");
                q.put("b");
            } catch (InterruptedException e) {
            }
        }).start();
        show(q.take() + q.take() + q.offer("c"));
        Exchanger<String> x = new Exchanger<>();
        new Thread(() -> {
            try {
                x.exchange("t");
            } catch (InterruptedException e) {
            }
        }).start();
        show(x.exchange("m"));
    }

    static class D implements Delayed {
        long at;
        String n;
        D(String n, long ms) {
            this.n = n;
            at = System.currentTimeMillis() + ms;
        }
        public long getDelay(TimeUnit u) { return u.convert(at - System.currentTimeMillis(), TimeUnit.MILLISECONDS); }
        public int compareTo(Delayed o) { return Long.compare(at, ((D) o).at); }
    }

    static void delays() throws Exception {
        DelayQueue<D> q = new DelayQueue<>();
        q.put(new D("late", 200));
        q.put(new D("soon", 50));
        show(q.poll());
        show(q.take().n + q.take().n);
    }

    static boolean ready;

    static void condition() throws Exception {
        ReentrantLock k = new ReentrantLock(true);
        Condition c = k.newCondition();
        new Thread(() -> {
            k.lock();
            try {
                ready = true;
                c.signalAll();
            } finally {
                k.unlock();
            }
        }).start();
        k.lock();
        while (!ready) c.await();
        show(k.getHoldCount() + " " + c.await(10, TimeUnit.MILLISECONDS));
        k.unlock();
        ReadWriteLock rw = new ReentrantReadWriteLock();
        rw.readLock().lock();
        show(rw.writeLock().tryLock());
    }

    static void barriers() throws Exception {
        CountDownLatch l = new CountDownLatch(3);
        for (int i = 0; i < 3; i++) new Thread(l::countDown).start();
        l.await();
        show(l.getCount());
        CyclicBarrier b = new CyclicBarrier(2, () -> show("tripped"));
        new Thread(() -> {
            try {
                b.await();
            } catch (InterruptedException | BrokenBarrierException e) {
            }
        }).start();
        b.await();
        Semaphore s = new Semaphore(2);
        s.acquire(2);
        show(s.tryAcquire() + " " + s.availablePermits());
    }

    static void park() throws Exception {
        Thread t = new Thread(() -> {
            LockSupport.park();
            show("woke");
        });
        t.start();
        Thread.sleep(20);
        LockSupport.unpark(t);
        t.join();
        LockSupport.parkNanos(1000);
    }

    static class S extends RecursiveTask<Long> {
        int a, b;
        S(int a, int b) {
            this.a = a;
            this.b = b;
        }
        protected Long compute() {
            if (b - a < 100) {
                long s = 0;
                for (int i = a; i < b; i++) s += i;
                return s;
            }
            S l = new S(a, (a + b) / 2);
            l.fork();
            return new S((a + b) / 2, b).compute() + l.join();
        }
    }

    static void forkJoin() throws Exception { show(new ForkJoinPool().invoke(new S(0, 1000))); }

    static ThreadLocal<int[]> L = ThreadLocal.withInitial(() -> new int[1]);
    static InheritableThreadLocal<String> I = new InheritableThreadLocal<>();

    static void inheritance() throws Exception {
        I.set("parent");
        L.get()[0] = 5;
        Thread t = new Thread(() -> show(L.get()[0] + I.get()));
        t.start();
        t.join();
        L.remove();
        show(L.get()[0]);
    }

    static void groups() throws Exception {
        ThreadGroup g = new ThreadGroup("workers");
        Thread t = new Thread(g, () -> show(Thread.currentThread().getThreadGroup().getName()), "w");
        t.start();
        t.join(100, 5);
        show(Thread.getDefaultUncaughtExceptionHandler());
        switch (TimeUnit.SECONDS) {
            case SECONDS:
                show("s");
                break;
            default:
        }
    }

    static int d;
    static void r() {
        d++;
        r();
    }
    static int depth(long s) throws Exception {
        d = 0;
        Thread t = new Thread(null, () -> {
            try {
                r();
            } catch (StackOverflowError e) {
            }
        }, "t", s);
        t.start();
        t.join();
        return d;
    }

    static void stackSize() throws Exception { show(depth(256 << 10) * 4 < depth(8 << 20)); }

    static void go(Object a, Object b) {Thread t=new Thread(()->{synchronized(a){try{Thread.sleep(50);
    }
    catch (Exception e) {
    }
    synchronized (b) {}
}
});
t.setDaemon(true);
t.start();
}

static void deadlock() throws Exception {
    Object a = new Object(), b = new Object();
    go(a, b);
    go(b, a);
    Thread.sleep(400);
    show(ManagementFactory.getThreadMXBean().findDeadlockedThreads().length);
}

static class C implements Cloneable {
    protected void finalize() { show("fin"); }
    C copy() throws Exception { return (C) clone(); }
}

static void finalizedClone() throws Exception {
    new C().copy();
    System.gc();
    System.runFinalization();
    Thread.sleep(100);
}

static void hook() throws Exception {
    Runtime.getRuntime().addShutdownHook(new Thread(() -> show("bye")));
    show("main");
}
}
