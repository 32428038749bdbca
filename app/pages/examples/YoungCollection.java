// New objects go to Eden. When it is full, the few
// that are still reachable are copied out of it.
public class YoungCollection {
    static final int KB = 1024;

    public static void main(String[] args) {
        byte[] session = new byte[500 * KB];
        byte[] cart = new byte[400 * KB];
        for (int i = 1; i <= 12; i++) {
            byte[] page = new byte[600 * KB];
            System.out.println("served page " + i);
        }
    }
}
