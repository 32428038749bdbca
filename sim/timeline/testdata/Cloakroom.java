import java.lang.ref.*;

// Threads, every kind of reference, a finalizer, a cycle and a shortage of memory, in few steps.
class Cloakroom {
    static class Coat {
        byte[] cloth = new byte[200_000];
        Coat next;
    }

    static class Ticket {
        protected void finalize() { lost = this; }
    }

    static volatile Ticket lost;
    static Coat rail;

    static synchronized void hang(Coat coat) {
        coat.next = rail;
        rail = coat;
    }

    public static void main(String[] args) throws InterruptedException {
        ReferenceQueue<Coat> queue = new ReferenceQueue<>();
        Thread attendant = new Thread(() -> {
            for (int i = 0; i < 2; i++) {
                hang(new Coat());
                try {
                    Thread.sleep(5);
                } catch (InterruptedException e) {
                    return;
                }
            }
        }, "attendant");
        attendant.start();
        Thread.sleep(1);
        Reference<Coat> weak = new WeakReference<>(rail, queue);
        Reference<Coat> phantom = new PhantomReference<>(new Coat(), queue);
        Reference<Coat> soft = new SoftReference<>(new Coat());
        new Ticket();
        System.gc();
        attendant.join();
        rail = null;
        Coat twin = new Coat();
        twin.next = twin;
        twin = null;
        try {
            twin.cloth = null;
        } catch (NullPointerException e) {
            System.out.println("no twin");
        }
        try {
            byte[] trunk = new byte[64 << 20];
        } catch (OutOfMemoryError e) {
            System.out.println("no trunk");
        }
        System.out.println((queue.remove() != queue.remove()) + " " + weak.get() + " " + soft.get() + " " + (lost != null));
    }
}
