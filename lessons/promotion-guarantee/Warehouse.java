public class Warehouse {
    static final int MB = 1024 * 1024;

    public static void main(String[] args) {
        byte[] shelves = new byte[2 * MB];
        byte[] stock = new byte[2 * MB];
        byte[] ledger = new byte[2 * MB];
        for (int day = 0; day < 20; day++) {
            byte[] wrapping = new byte[2 * MB];
            wrapping = null;
        }
        System.out.println("all sent");
    }
}
