import java.lang.ref.*;

public class Main {
    static volatile Object revived;

    static class Cat {
        final Object collar = new Object();
        protected void finalize() { revived = this; }
    }

    static void churn() {
        for (int i = 0; i < 200; i++) revived = new byte[100_000];
        revived = null;
    }

    static void collect() throws InterruptedException {
        System.gc();
        Thread.sleep(200);
    }

    public static void main(String[] args) throws InterruptedException {
        Object held = new Object();
        Reference<Object> lost = new WeakReference<>(new Object()), kept = new WeakReference<>(held);
        Reference<Reference<Object>> soft = new SoftReference<>(new WeakReference<>(new Object()));
        churn();
        System.out.println((lost.get() == null) + " " + (kept.get() == held) + " " + (soft.get().get() == null));

        ReferenceQueue<Object> queue = new ReferenceQueue<>();
        Cat cat = new Cat();
        Reference<Object> weak = new WeakReference<>(cat.collar, queue), phantom = new PhantomReference<>(cat, queue);
        cat = null;
        collect();
        System.out.println((revived != null) + " " + (weak.get() == null) + " " + (queue.poll() == weak) + " " + queue.poll());
        revived = null;
        collect();
        System.out.println((revived != null) + " " + phantom.isEnqueued() + " " + (queue.poll() == phantom) + " " + phantom.enqueue());
    }
}
