public class Library {
    static final int KB = 1024;

    public static void main(String[] args) {
        byte[] catalogue = new byte[200 * KB];
        for (int i = 0; i < 36; i++) {
            byte[] scan = new byte[3000 * KB];
            scan = null;
        }
        System.out.println("closing time");
    }
}
