public class Ticker {
    static final int KB = 1024;

    public static void main(String[] args) {
        byte[][] history = new byte[1000][];
        for (int tick = 0; tick < 2400; tick++) {
            history[tick % history.length] = new byte[60 * KB];
            byte[] message = new byte[60 * KB];
        }
        System.out.println("market closed");
    }
}
