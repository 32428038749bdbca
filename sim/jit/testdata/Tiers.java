/** Prints the round after each call, so that the compiler's log shows at which count it acted. */
public class Tiers {
    static class Point {
        final int x;
        Point(int x) { this.x = x; }
    }

    static synchronized int triple(int i) {
        try {
            return new Point(i).x * 3;
        } catch (RuntimeException e) {
            return 0;
        }
    }

    static void report(int round) { System.out.print("round " + round + "\n"); }

    public static void main(String[] args) {
        for (int i = 1; i <= 110000; i++) {
            triple(i);
            if (i % 1000 == 0) report(i);
        }
    }
}
