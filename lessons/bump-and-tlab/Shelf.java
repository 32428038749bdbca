public class Shelf {
    static final int KB = 1024;

    public static void main(String[] args) {
        byte[] roll = new byte[200 * KB];
        byte[] bagel = new byte[300 * KB];
        byte[] loaf = new byte[600 * KB];
        byte[] cake = new byte[300 * KB];
        roll = null;
        loaf = null;
        byte[] pie = new byte[400 * KB];
        System.out.println("Stocked");
    }
}
