import java.util.*;

/** Everything that can happen to an object that compiled code has removed. */
public class Surprises {
    static Object sink;

    static class Cell {
        long wide; char narrow; String text; Cell next; final int[] pair = new int[2];
        Cell(int i, Cell next) { wide = i * 1000000007L; narrow = (char) i; this.next = next; pair[1] = i; }
        synchronized long leakAt(int i, int when) {
            if (i == when) { sink = this; notifyAll(); }
            return wide + narrow + pair[1];
        }
    }

    static class Plain { long of(Cell cell) { return cell.wide; } }
    static class Leaky extends Plain { long of(Cell cell) { sink = cell; return 1; } }
    static class Other extends Plain { long of(Cell cell) { sink = cell; return 2; } }
    static class Only { long of(Cell cell) { return cell.wide; } }
    static class Late extends Only { long of(Cell cell) { sink = cell; return 3; } }

    static long rebuiltWhileLocked(int i) {
        Cell outer = new Cell(i, new Cell(-i, null));
        outer.text = new String(new char[] {'a', (char) ('a' + i % 26)});
        sink = new byte[64];
        return outer.leakAt(i, 900) + outer.next.wide + outer.text.hashCode();
    }

    static long anotherClass(int i, Only only) {
        Cell cell = new Cell(i, null);
        switch (i) {
            case 700: only = new Late();
        }
        return only.of(cell) + cell.narrow;
    }

    static long anotherReceiver(int i, Plain plain) { return plain.of(new Cell(i, null)); }

    static long caught(int i) {
        Cell cell = new Cell(i, null);
        try {
            return cell.pair[1] / (i % 100);
        } catch (ArithmeticException e) {
            return cell.wide + e.getStackTrace().length;
        }
    }

    static long deep(int depth) {
        Cell cell = new Cell(depth, null);
        return depth == 0 ? 0 : deep(depth - 1) + cell.wide;
    }

    static long deadLocal(int i) {
        Object early = sink = new int[8];
        sink = new long[40];
        if (i == 800) System.gc();
        return i;
    }

    static long work() {
        long sum = 0;
        Only only = new Only();
        Plain[] plains = {new Plain(), new Leaky(), new Other()};
        for (int i = 0; i < 1000; i++) sum += anotherClass(i, only) + rebuiltWhileLocked(i) + caught(i) + deadLocal(i);
        for (int i = 0; i < 1000; i++) sum += anotherReceiver(i, plains[i / 450]);
        for (int i = 0; i < 40; i++) sum += deep(20);
        return sum + deep(1500);
    }

    public static void main(String[] args) throws Exception {
        final long[] other = new long[1];
        Thread thread = new Thread() { public void run() { other[0] = work(); } };
        thread.start();
        System.out.println(work());
        thread.join();
        System.out.println(other[0]);
    }
}
