/** Leaks a little for each piece of work, so that every collection frees something, but less and less. */
public class Creep {
    static Object[] leaked;
    static byte[] scratch;

    public static void main(String[] args) {
        while (true) {
            scratch = new byte[200];
            leaked = new Object[] {leaked, new byte[100]};
        }
    }
}
