public class Parcels {
    static final int KB = 1024;

    public static void main(String[] args) {
        byte[] letter = new byte[150 * KB];
        byte[] piano = new byte[1200 * KB];
        byte[] lamp = new byte[300 * KB];
        byte[] lorry = new byte[7000 * KB];
    }
}
