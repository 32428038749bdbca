public class Main {
    static final int KB = 1024, MB = 1024 * 1024;
    static Object sink;

    public static void main(String[] args) throws Exception {
        sink = new byte[2 * MB];
        sink = new Object[MB / 2];
        long[] kept = new long[MB / 8];
        for (int i = 0; i < 1500; i++) sink = new byte[10 * KB];
    }
}
