public class Subclass {
    static class Shape { int area(int side) { return side * side; } }
    static class Triangle extends Shape { int area(int side) { return side * side / 2; } }

    static int measure(Shape shape, int side) { return side < 0 ? 0 : shape.area(side); }
    static Object another() { return new Triangle(); }

    public static void main(String[] args) throws Exception {
        Shape square = new Shape();
        for (int i = 0; i < 7000; i++) measure(square, 3);
        System.out.println("round of the rare branch");
        measure(square, -1);
        for (int i = 0; i < 7000; i++) measure(square, 3);
        System.out.println("round of the subclass");
        another();
        System.out.println("round over");
    }
}
