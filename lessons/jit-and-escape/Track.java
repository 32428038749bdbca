public class Track {
    static class Fix {
        final int x, y;
        Fix(int x, int y) { this.x = x; this.y = y; }
    }

    static Fix latest;

    static int drift(int i) {
        Fix from = new Fix(i, 0);
        Fix to = i % 2 == 0 ? new Fix(i, 1) : new Fix(i, 5);
        latest = from;
        return to.x - from.x + to.y - from.y;
    }

    public static void main(String[] args) {
        int total = 0;
        for (int i = 0; i < 3000; i++) total += drift(i);
        System.out.println(total + " up to " + latest.x);
    }
}
