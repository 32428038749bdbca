public class Shelf {
    static final int KB = 1024;

    public static void main(String[] args) {
        byte[] atlas = new byte[130 * KB];
        byte[] comic = new byte[150 * KB];
        byte[] diary = new byte[60 * KB];
        byte[] paper = new byte[160 * KB];
        byte[] poem = new byte[40 * KB];
        byte[] flyer = new byte[40 * KB];
        byte[] globe = new byte[190 * KB];
        byte[] menu = new byte[50 * KB];
        byte[] album = new byte[160 * KB];
        comic = paper = flyer = menu = null;
        System.gc();
        byte[] card = new byte[36 * KB];
        card = null;
        try {
            byte[] poster = new byte[350 * KB];
            System.out.println("the poster is up");
        } catch (OutOfMemoryError e) {
            System.out.println("no room for the poster");
        }
    }
}
