public class Thumbnails {
    static final int KB = 1024;

    public static void main(String[] args) {
        byte[] icon = new byte[511 * KB];
        byte[] thumbnail = new byte[512 * KB];
        System.out.println("Ready");
    }
}
