public class Whisk {
    static long beaten;

    public static void main(String[] args) {
        Thread cook = new Thread(Whisk::beat, "cook");
        cook.setDaemon(true);
        cook.start();
        Thread.yield();
        System.gc();
        System.out.println("Served");
    }

    static void beat() {
        for (int i = 0; i < 60000; i++) {
            beaten += i % 7;
        }
    }
}
