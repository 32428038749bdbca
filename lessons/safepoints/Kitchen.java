public class Kitchen {
    static final Object OVEN = new Object();

    public static void main(String[] args) {
        synchronized (OVEN) {
            hire("napper", Kitchen::nap);
            hire("baker", Kitchen::bake);
            hire("stirrer", Kitchen::stir);
            Thread.yield();
            byte[] order = new byte[5000 * 1024];
            order = new byte[5000 * 1024];
            System.out.println("Served");
        }
    }

    static void stir() {
        int[] pot = new int[8];
        long turns = 400000;
        while (turns > 0) {
            pot[0] += pot[1] + 3;
            pot[1] += pot[2] * 5;
            pot[2] += pot[0] / 7;
            turns++;
        }
    }

    static void bake() {
        synchronized (OVEN) { }
    }

    static void nap() {
        int[] pillow = new int[4];
        try {
            Thread.sleep(60000);
        } catch (InterruptedException e) {
            return;
        }
    }

    static void hire(String name, Runnable job) {
        Thread cook = new Thread(job, name);
        cook.setDaemon(true);
        cook.start();
    }
}
