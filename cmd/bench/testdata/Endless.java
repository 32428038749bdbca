/** Allocates and prints for ever. */
public class Endless {
    public static void main(String[] args) {
        Object[] recent = new Object[1000];
        for (long n = 0; ; n++) {
            recent[(int) (n % recent.length)] = new long[(int) (n % 16)];
            if (n % 1000 == 0) System.out.println("made " + n);
        }
    }
}
