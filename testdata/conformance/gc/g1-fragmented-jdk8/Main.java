public class Main {
    static final int KB = 1024, MB = 1024 * 1024;
    static Object sink;

    public static void main(String[] args) throws Exception {
        byte[][] all = new byte[24][];
        for (int i = 0; i < all.length; i++) all[i] = new byte[700 * KB];
        for (int i = 0; i < all.length; i += 2) all[i] = null;
        try {
            sink = new byte[12 * MB];
            System.out.println("fits");
        } catch (OutOfMemoryError e) {
            System.out.println("does not fit");
        }
    }
}
