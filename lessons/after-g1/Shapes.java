public class Shapes {
    public static void main(String[] args) {
        Box box = new Box();
        Count count = new Count();
        Stamp stamp = new Stamp();
        Point point = new Point();
        point.x = 3;
    }
}

class Box { int x, y, width, height; }
class Count { int value; }
class Stamp { long millis; }
class Point { int x, y; }
