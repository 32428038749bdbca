public class Cafe {
    static final int KB = 1024;

    public static void main(String[] args) {
        byte[] menu = new byte[600 * KB];
        byte[][] tables = new byte[6][];
        for (int guest = 0; guest < 36; guest++) {
            tables[guest % tables.length] = new byte[100 * KB];
            byte[] steam = new byte[1800 * KB];
            steam = null;
        }
        System.out.println("closed");
    }
}
