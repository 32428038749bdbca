public class Main {
    static class Slow {
        static int value;
        static {
            try { Thread.sleep(200); } catch (InterruptedException e) { throw new AssertionError(e); }
            value = 42;
        }
    }

    static final Object lock = new Object();
    static volatile boolean go;

    static synchronized void fail() { throw new IllegalStateException("inside"); }
    static synchronized void succeed() { System.out.println("the class's lock was released"); }

    static Thread start(Runnable work) throws InterruptedException {
        Thread thread = new Thread(work);
        thread.start();
        Thread.sleep(100);
        return thread;
    }

    public static void main(String[] args) throws Exception {
        start(() -> new Slow());
        System.out.println("waited for " + Slow.value);

        try { fail(); } catch (IllegalStateException e) { System.out.println(Thread.holdsLock(Main.class)); }
        start(Main::succeed).join();

        Thread blocked;
        synchronized (lock) {
            blocked = start(() -> { synchronized (lock) { System.out.println("got the lock"); } });
            System.out.println(blocked.getState());
            synchronized (lock) { lock.wait(100); }
            System.out.println("holds it again: " + Thread.holdsLock(lock));
        }
        blocked.join();

        Thread waiter = start(() -> {
            synchronized (lock) {
                try { lock.wait(); } catch (InterruptedException e) { System.out.println("interrupted, holding " + Thread.holdsLock(lock)); }
            }
        });
        waiter.join(50);
        System.out.println(waiter.getState());
        waiter.interrupt();
        waiter.join();

        Thread spinner = start(() -> { while (!go) Thread.yield(); });
        System.out.println(spinner.getState());
        go = true;
        spinner.join();

        start(() -> { throw new IllegalStateException("in a thread"); }).join();
        System.out.println("main goes on");
    }
}
