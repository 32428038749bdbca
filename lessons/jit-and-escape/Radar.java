public class Radar {
    static class Point {
        final double x, y;
        Point(double x, double y) { this.x = x; this.y = y; }
    }

    static Point intruder;

    static double distance(double x, double y) {
        Point ship = new Point(x, y);
        if (x < 0) intruder = ship;
        double[] squares = {ship.x * ship.x, y * y};
        return Math.sqrt(squares[0] + squares[1]);
    }

    public static void main(String[] args) {
        double total = 0;
        for (int i = 0; i < 9600; i++) total += distance(i, 3);
        total += distance(-4, 3);
        System.out.println((long) total);
    }
}
