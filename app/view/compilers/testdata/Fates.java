import java.util.*;

public class Fates {
    static class Point { int x; }

    static final List<String> NONE = new ArrayList<>();
    static Point last;

    static int work(int i) {
        Point local = new Point();
        last = new Point();
        Point either = i % 2 == 0 ? new Point() : last;
        int[] wide = new int[100];
        new Point().hashCode();
        for (String each : NONE) i++;
        return local.x + either.x + wide[0];
    }

    public static void main(String[] args) {
        for (int i = 0; i < 2000; i++) work(i);
    }
}
