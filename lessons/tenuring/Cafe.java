public class Cafe {
    static final int KB = 1024;

    public static void main(String[] args) {
        byte[] menu = new byte[600 * KB];
        byte[][] tables = new byte[6][];
        for (int i = 0; i < 36; i++) {
            byte[] guest = new byte[100 * KB];
            tables[i % tables.length] = guest;
            byte[] steam = new byte[1800 * KB];
            steam = null;
        }
        System.out.println("closed");
    }
}
