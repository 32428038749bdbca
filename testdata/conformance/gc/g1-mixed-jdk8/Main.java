public class Main {
    static final int KB = 1024, MB = 1024 * 1024;
    static Object sink;

    public static void main(String[] args) throws Exception {
        byte[][] kept = new byte[700][];
        for (int i = 0; i < kept.length; i++) kept[i] = new byte[30 * KB];
        System.gc();
        for (int i = 0; i < kept.length; i++) if (i % 3 != 0) kept[i] = null;
        for (int i = 0; i < 3000; i++) {
            sink = new byte[30 * KB];
            if (i % 50 == 0) Thread.sleep(10);
        }
    }
}
