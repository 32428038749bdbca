public class Note {
    static final int KB = 1024;

    public static void main(String[] args) {
        byte[] note = new byte[256 * KB];
        for (int i = 0; i < 3; i++) {
            byte[] book = new byte[4096 * KB];
            book = null;
        }
    }
}
