public class Track {
    static class Fix {
        final int x, y;
        Fix(int x, int y) { this.x = x; this.y = y; }
    }

    static int latestX;

    static int drift(int i) {
        Fix from = new Fix(i, 0);
        Fix to = new Fix(i, i % 2 == 0 ? 1 : 5);
        latestX = from.x;
        return to.x - from.x + to.y - from.y;
    }

    public static void main(String[] args) {
        int total = 0;
        for (int i = 0; i < 3000; i++) total += drift(i);
        System.out.println(total + " up to " + latestX);
    }
}
