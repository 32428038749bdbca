public class ScanInLoop {
    static final int SIZE = 8 * 1024 * 1024;

    public static void main(String[] args) {
        {
            byte[] front = new byte[SIZE];
        }
        for (int i = 0; i < 1; i++) System.out.println("turn the page");
        byte[] back = new byte[SIZE];
        System.out.println("scanned");
    }
}
