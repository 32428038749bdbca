public class Main {
    static class Link { Link next; int[] values = new int[20]; }

    static long total;

    static void work(int seed) {
        Link head = null;
        for (int i = 0; i < 30_000; i++) {
            Link link = new Link();
            link.values[7] = seed + i;
            link.next = i % 500 == 0 ? null : head;
            head = link;
        }
        long sum = 0;
        for (Link link = head; link != null; link = link.next) sum += link.values[7];
        synchronized (Main.class) { total += sum; }
    }

    public static void main(String[] args) throws InterruptedException {
        Thread[] threads = new Thread[4];
        for (int i = 0; i < threads.length; i++) {
            int seed = i;
            (threads[i] = new Thread(() -> work(seed))).start();
        }
        for (int i = 0; i < 300; i++) new Thread(() -> new Link()).start();
        for (Thread thread : threads) thread.join();
        System.out.println(total);
    }
}
