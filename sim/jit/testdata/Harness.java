import java.util.*;
import java.util.function.*;

/** Heats a case's step method, and prints how many bytes a call of it then allocates. */
public class Harness {
    static Object sink;

    static class Point {
        int x, y;
        Point(int x, int y) { this.x = x; this.y = y; }
        static Point of(int x, int y) { return new Point(x, y); }
        int getX() { return x; }
        int getY() { return y; }
        Point plus(Point other) { return new Point(x + other.x, y + other.y); }
    }

    // CASE

    static long run(int from, int count) {
        long sum = 0;
        for (int i = from; i < from + count; i++) sum += step(i);
        return sum;
    }

    static long used() { return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory(); }

    public static void main(String[] args) {
        long sum = used() * 0;
        for (int round = 0; round < 60; round++) sum += run(round * 2000, 2000);
        long before = used();
        sum += run(120000, 2000);
        long bytes = (used() - before + 1000) / 2000;
        System.out.println(bytes + " " + sum);
    }
}
