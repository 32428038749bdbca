public class Bakery {
    static class Item {
        boolean fresh;
    }

    static class Loaf extends Item {
        int grams;
        long bakedAt;
        Loaf previous;

        Loaf(int grams, Loaf previous) {
            this.grams = grams;
            this.previous = previous;
        }
    }

    static native void hold(Object data, long millis);

    public static void main(String[] args) throws Exception {
        System.loadLibrary("heaplab");
        Loaf first = new Loaf(500, null);
        Loaf second = new Loaf(weigh(first, 2), first);
        first.hashCode();
        new Thread(() -> hold(new int[20], 5), "oven").start();
        Thread baker = new Thread(Bakery::bake, "baker");
        baker.start();
        synchronized (first) {
            Thread.yield();
            System.gc();
        }
        baker.join();
        try { dive(0); } catch (StackOverflowError e) { return; }
    }

    static int weigh(Loaf loaf, int count) {
        int total = loaf.grams * count;
        return total;
    }

    static void bake() {
        for (int i = 0; i < 12; i++) {
            byte[] dough = new byte[9000];
            java.util.Arrays.sort(new int[500]);
        }
    }

    static void dive(int depth) {
        dive(depth + 1);
    }
}
