// What survives but does not fit the survivor space
// is promoted at once, however young it is.
public class Overflow {
    static final int KB = 1024;

    public static void main(String[] args) {
        byte[] icon = new byte[400 * KB];
        byte[] photo = new byte[1000 * KB];
        byte[] video = new byte[1900 * KB];
        byte[] next = new byte[1200 * KB];
    }
}
