// A full collection marks what is alive, then slides
// it together, so that free space is in one piece.
public class Compaction {
    static final int KB = 1024;

    public static void main(String[] args) {
        byte[][] files = new byte[6][];
        for (int i = 0; i < files.length; i++) {
            files[i] = new byte[1000 * KB];
        }
        files[0] = null;
        files[2] = null;
        files[3] = null;
        System.gc();
    }
}
