import java.util.ArrayList;
import java.util.function.Supplier;

public class Modern {
    sealed interface Shape permits Circle, Pair, Unit { }
    record Circle(double radius) implements Shape {
        Circle { if (radius < 0) radius = 0; }
    }
    record Pair(Shape left, Shape right) implements Shape { }
    enum Unit implements Shape { ONE, TWO }
    record All(byte b, char c, int i, long l, float f, boolean z, String s) { }

    static String describe(Shape shape) {
        return switch (shape) {
            case null -> "nothing";
            case Circle c when c.radius() > 1 -> "big";
            case Circle(double r) -> "circle " + r;
            case Pair(Circle(var r), Shape other) -> r + " and " + describe(other);
            case Pair p -> "pair";
            case Unit u -> switch (u) { case ONE -> "one"; case TWO -> "two"; };
        };
    }

    static long risky(int divisor) {
        long[] cell = {100};
        cell[0] = 5 + switch (divisor) {
            case 0, 1:
                try {
                    yield 10 / divisor;
                } catch (ArithmeticException e) {
                    yield -1;
                } finally {
                    try { System.out.print(1 / divisor); } catch (ArithmeticException e) { System.out.print("!"); }
                }
            default:
                yield 0;
        };
        return cell[0];
    }

    public static void main(String[] args) throws Exception {
        var shapes = new ArrayList<Shape>();
        shapes.add(new Circle(-1));
        shapes.add(new Pair(new Circle(2), new Circle(2)));
        shapes.add(new Pair(Unit.ONE, null));
        shapes.add(Unit.TWO);
        shapes.add(null);
        for (var shape : shapes) System.out.println(describe(shape) + ": " + shape);
        System.out.println("risky " + risky(0) + " " + risky(1) + " " + risky(2));
        System.out.println(new StringBuilder(switch (args.length) {
            default -> { try { yield args[0]; } catch (RuntimeException e) { yield "no arguments"; } }
        }));

        All all = new All((byte) 1, 'c', 3, 1L << 33, Float.NaN, true, null);
        System.out.println(all + " " + all.hashCode() + all.equals(new All((byte) 1, 'c', 3, 1L << 33, Float.NaN, true, null)) + all.equals(""));

        Object thing = "text";
        if (!(thing instanceof String s) || s.isEmpty()) throw new AssertionError();
        Supplier<Integer> length = () -> s.length();
        while (!(thing instanceof Integer n)) thing = length.get();
        System.out.println(s + n);

        AutoCloseable closer = () -> System.out.println("closed");
        try (closer) {
            System.out.print("""
                  indented\s
                "quoted" \
                joined

                last\t   
                """);
        }
        record Local(int... values) { }
        System.out.println(new Local(1, 2).values().length);
    }
}
