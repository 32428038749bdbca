public class Shapes {
    public static void main(String[] args) {
        Count count = new Count();
        Stamp stamp = new Stamp();
        Point point = new Point();
        point.x = 3;
    }
}

class Count { int value; }
class Stamp { long millis; }
class Point { int x, y; }
