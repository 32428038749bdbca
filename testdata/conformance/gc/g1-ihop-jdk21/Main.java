public class Main {
    static final int KB = 1024, MB = 1024 * 1024;
    static Object sink;

    public static void main(String[] args) throws Exception {
        byte[] kept = new byte[5 * MB];
        Thread.sleep(50);
        sink = new Object[MB];
        Thread.sleep(100);
        System.out.println("marked");
    }
}
