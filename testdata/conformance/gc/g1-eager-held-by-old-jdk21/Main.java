public class Main {
    static final int KB = 1024, MB = 1024 * 1024;
    static Object sink;

    public static void main(String[] args) throws Exception {
        Object[] holder = new Object[1];
        System.gc();
        holder[0] = new byte[3 * MB];
        for (int i = 0; i < 1200; i++) sink = new byte[10 * KB];
        holder[0] = null;
        for (int i = 0; i < 1000; i++) sink = new byte[10 * KB];
    }
}
