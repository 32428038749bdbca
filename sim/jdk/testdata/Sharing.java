import java.lang.ref.WeakReference;
import java.util.*;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.*;

/** The classes that work with threads and with the collector. */
public class Sharing extends Thread {
    static final AtomicInteger count = new AtomicInteger();
    static final AtomicLong total = new AtomicLong(5);
    static final CountDownLatch done = new CountDownLatch(3);
    static final ThreadLocal<int[]> own = new ThreadLocal<>();
    static WeakReference<Object> watched;

    public void run() {
        own.set(new int[1]);
        watched = new WeakReference<Object>(own.get());
        for (int i = 0; i < 2000; i++) own.get()[0] += Math.min(count.incrementAndGet(), 1);
        total.addAndGet(own.get()[0]);
        done.countDown();
    }

    static void collect() throws InterruptedException {
        System.gc();
        Thread.sleep(200);
    }

    static void threads() throws InterruptedException {
        System.out.println(done.await(10, TimeUnit.MILLISECONDS));
        Thread[] workers = {new Sharing(), new Sharing(), new Sharing()};
        for (Thread worker : workers) worker.start();
        done.await();
        for (Thread worker : workers) worker.join();
        collect();
        AtomicBoolean flag = new AtomicBoolean();
        System.out.println(count + " " + total.getAndSet(0) + " " + own.get() + " " + watched.get() + " " + workers.length);
        System.out.println(flag.getAndSet(true) + " " + flag.getAndSet(true) + " " + new AtomicReference<String>().compareAndSet(null, "x"));
    }

    static void forgetALocal() {
        ThreadLocal<Object> local = new ThreadLocal<>();
        local.set(new Object());
        watched = new WeakReference<Object>(local.get());
    }

    static void locals() throws InterruptedException {
        forgetALocal();
        collect();
        System.out.println("a forgotten value stays: " + (watched.get() != null));
        List<ThreadLocal<Integer>> many = new ArrayList<>();
        for (int i = 0; i < 100; i++) {
            many.add(new ThreadLocal<Integer>());
            many.get(i).set(i);
            if (i % 3 == 0) many.get(i / 2).remove();
        }
        int digest = 0;
        for (ThreadLocal<Integer> local : many) digest = 31 * digest + Objects.hashCode(local.get());
        collect();
        System.out.println("until the map is busy: " + watched.get() + " " + digest);
    }

    static void weakKeys() throws InterruptedException {
        Map<String, Object> map = new WeakHashMap<>();
        List<String> held = new ArrayList<>();
        for (int i = 0; i < 24; i++) {
            held.add("key" + i * 7);
            map.put(held.get(i), i);
        }
        System.out.println(map.keySet());
        map.put(held.get(20), new Object());
        watched = new WeakReference<Object>(map.get(held.get(20)));
        held.subList(6, 24).clear();
        collect();
        collect();
        System.out.println("a value outlives its key: " + (watched.get() != null));
        System.out.println(map.size() + " " + map.remove("key7") + " " + map + " " + map.put(null, 0) + " " + map.get(null));
        collect();
        System.out.println(watched.get() + " " + held.size());
    }

    public static void main(String[] args) throws InterruptedException {
        threads();
        locals();
        weakKeys();
    }
}
