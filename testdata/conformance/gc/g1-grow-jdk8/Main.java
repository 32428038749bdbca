public class Main {
    static final int KB = 1024, MB = 1024 * 1024;
    static Object sink;

    public static void main(String[] args) throws Exception {
        sink = new byte[30 * MB];
        Thread.sleep(100);
        System.gc();
        sink = null;
        System.gc();
    }
}
