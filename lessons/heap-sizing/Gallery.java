public class Gallery {
    static final int KB = 1024;

    public static void main(String[] args) {
        byte[][] album = new byte[14][];
        for (int i = 0; i < album.length; i++) {
            album[i] = new byte[1000 * KB];
            browse();
        }
        System.out.println("Photos: " + album.length);
    }

    static void browse() {
        for (int i = 0; i < 5; i++) {
            byte[] preview = new byte[600 * KB];
        }
    }
}
