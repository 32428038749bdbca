public class Expressions {
    static int counter;
    static long wide = 1L << 40;
    long own = 5;
    String text = "t";
    static final int FOLDED = 3 * 7 + 'a';

    static int next() { return ++counter; }
    static Expressions nobody() { System.out.println("evaluated"); return null; }
    static boolean say(String what, boolean result) { System.out.print(what); return result; }
    static int sum(int... values) { int sum = 0; for (int v : values) sum += v; return sum; }

    public static void main(String[] args) {
        int[] a = {10, 20, 30, 40};
        a[next()] += a[next()]++ + --a[0];
        System.out.println(a[0] + " " + a[1] + " " + a[2]);
        int i = 0;
        a[i] = i = 2;
        i = i++ + ++i;
        System.out.println(a[0] + " " + i);

        long[] longs = {1, 2};
        Expressions e = new Expressions();
        System.out.println(longs[1]++ + ++longs[0] + e.own-- + (e.own *= 3) + wide++ + (longs[0] = e.own = 7));
        System.out.println(nobody().counter + FOLDED);
        double[][] grid = new double[2][3];
        grid[1][2] -= 1.5;
        System.out.println(grid[1][2]++ + " " + grid[1][2] + " " + new int[2][][].length);

        String[] words = {"a", null};
        words[0] += 1 + 2;
        words[1] += words[1];
        Object object = "o";
        object += "!";
        System.out.println((e.text += 'c') + words[0] + words[1] + object + 1 + 2 + 'x' + 1.0f + (byte) 3 + null + true);

        byte b = (byte) 200;
        char c = (char) b;
        short s = (short) 70000.9;
        b >>>= 1;
        c += 1.7;
        System.out.println(b + " " + (int) c + " " + s + " " + (char) (long) (65 + counter) + (int) (wide * 1e10) + ~wide + -(-s));
        System.out.println((1 << 33L + counter) + " " + (wide >>> -counter) + " " + -7 % counter + " " + -7.5 % counter);

        double nan = 0.0 / (counter - 2);
        float zero = -0f * counter;
        System.out.println((nan < 1) + " " + (nan >= 1) + " " + !(nan > 1) + " " + (nan != nan) + " " + (zero == 0) + " " + zero);
        boolean r = say("a", false) && say("b", true) || !(say("c", true) ? say("d", false) : say("e", true)) ^ say("f", false);
        r &= counter > 0 | false;
        System.out.println(r);
        if (false && say("never", true) || (counter > 0 ? true : false)) System.out.println("constants in conditions");

        Integer boxed = 127, same = boxed++;
        Character letter = 'a';
        letter++;
        Long[] boxes = {1L};
        boxes[0] <<= 2;
        System.out.println(boxed + " " + same + " " + letter + " " + boxes[0]-- + boxes[0] + (counter > 0 ? 1 : 2.0));
        System.out.println(sum() + sum(1) + sum(a) + " " + a.clone().length + int[].class.getName() + void.class);
        System.out.println(0x7fffffff + " " + 0xFFFFFFFF + " " + 017 + " " + 0b1_01 + " " + -2147483648 + " " + 0x1.8p1 + " " + .5e1f);
        int 数 = 1, \u0061b = 2;
        System.out.println("\101\t\\u0041\u0041\0007".length() + " " + (数 + ab) + "\uD83D\uDE00".equals("😀"));
    }
}
