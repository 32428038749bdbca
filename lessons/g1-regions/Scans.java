public class Scans {
    static byte[] latest;

    public static void main(String[] args) {
        long total = 0;
        for (int i = 0; i < 240; i++) {
            latest = new byte[700 * 1024];
            total += latest.length;
        }
        System.out.println(total / (1024 * 1024) + " MB scanned");
    }
}
