import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.TimeUnit;

public class Numbers {
    static void show(Object... values) { System.out.println(Arrays.toString(values)); }

    public static void main(String[] args) {
        double[] samples = {0, -0.0, 1, 0.1, 0.001, 1e-4, 2.5, -2.5, 0.49999999999999994, 9999999, 1e7, 2e23, 1L << 62,
            123456.789, 0.99995, Double.MIN_VALUE, Double.MAX_VALUE, Double.NaN, Double.NEGATIVE_INFINITY};
        for (double d : samples) {
            show(d, (float) d, Math.round(d), Math.round((float) d), Math.rint(d), Math.abs(d), Math.max(d, 0), Double.valueOf(d).hashCode());
            if (!(Math.abs(d) > 1e20)) System.out.printf("%f|%,.2f|%(10.1f|%+.0f|%.3e|%-8.1E|%010.3f%n", d, d, d, d, d, d, d);
        }
        Arrays.sort(samples);
        show(Arrays.toString(samples), Arrays.hashCode(samples), Arrays.hashCode(new boolean[] {true, false}), Arrays.hashCode(new char[] {65535}));

        for (long n : new long[] {0, -1, 1234567, Integer.MIN_VALUE, Long.MIN_VALUE}) {
            int i = (int) n;
            System.out.printf("%d|%,d|%(d|% 06d|%#x|%<o|%X|%x|%x%n", n, n, n, n, n, i, (short) n, (byte) n);
            show(Integer.toBinaryString(i), Long.toString(n, 36), Integer.reverse(i), Integer.reverseBytes(i), Integer.highestOneBit(i),
                    Long.highestOneBit(n), Integer.numberOfTrailingZeros(i), Long.numberOfTrailingZeros(n), Long.valueOf(n).hashCode());
        }
        System.out.printf("%b|%B|%5s|%-5s|%.1S|%c|%c|%h|%d|%%|%g|%g%n", null, "", "ab", "ab", "ab", 'x', 0x5806, "a", null, 0.00001234, 1234.5);

        for (String s : new String[] {"1", "+1", "-", "1_0", "0x1p3", "1e", ".5f", "inf", "-Infinity", "1e999", " 7 "}) {
            Object whole, real;
            try { whole = Long.parseLong(s); } catch (NumberFormatException e) { whole = e.getMessage(); }
            try { real = Float.parseFloat(s); } catch (NumberFormatException e) { real = e.getMessage(); }
            show(whole, real);
        }
        show(Math.pow(1.05, 10), Math.pow(-2, 3), Math.pow(10, 15), Math.pow(2, 0.5), Math.pow(1, Double.NaN), Math.exp(2), Math.log(10),
                Math.log10(1000), Math.cbrt(27), Math.hypot(3, 4), Math.sin(Math.PI), Math.cos(0), Math.atan(1), Math.toRadians(3));
        show(TimeUnit.SECONDS.toMillis(3), TimeUnit.DAYS.toNanos(1L << 40), TimeUnit.MILLISECONDS.toMinutes(-90000), TimeUnit.HOURS);

        Random random = new Random(7);
        byte[] bytes = new byte[6];
        random.nextBytes(bytes);
        show(Arrays.toString(bytes), random.nextInt(1 << 30 | 1), random.nextInt(8), random.nextLong(), random.nextGaussian(), random.nextGaussian());
    }
}
