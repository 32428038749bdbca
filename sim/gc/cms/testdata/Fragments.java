// Fills old, and lets a cycle free every other object. Then a larger one has to be promoted.
public class Fragments {
    public static void main(String[] args) {
        byte[][] pieces = new byte[96][];
        for (int i = 0; i < pieces.length; i++) {
            pieces[i] = new byte[100 * 1024];
            if (i % 8 == 7) {
                System.gc();
            }
        }
        for (int i = 0; i < pieces.length; i += 2) {
            pieces[i] = null;
        }
        System.gc();
        byte[] large = new byte[1024 * 1024];
        for (int i = 0; i < 4; i++) {
            byte[] garbage = new byte[1024 * 1024];
        }
        System.out.println(large.length);
    }
}
