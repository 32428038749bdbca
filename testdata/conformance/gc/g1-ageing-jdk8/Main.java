public class Main {
    static final int KB = 1024, MB = 1024 * 1024;
    static Object sink;

    public static void main(String[] args) throws Exception {
        byte[][] kept = new byte[12][];
        for (int i = 0; i < kept.length; i++) kept[i] = new byte[50 * KB];
        for (int i = 0; i < 7000; i++) sink = new byte[10 * KB];
    }
}
