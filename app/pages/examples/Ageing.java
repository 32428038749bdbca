// Each young collection that an object survives adds
// one to its age. At the threshold it is promoted.
public class Ageing {
    static final int KB = 1024;

    public static void main(String[] args) {
        byte[] elder = new byte[300 * KB];
        fillEden();
        byte[] junior = new byte[300 * KB];
        for (int i = 0; i < 4; i++) {
            fillEden();
        }
    }

    static void fillEden() {
        for (int i = 0; i < 3; i++) {
            byte[] scratch = new byte[1200 * KB];
        }
    }
}
