public class Traces {
    static Traces none;
    int field =
        fail(false);

    static int fail(boolean really) {
        if (really)
            throw
                new IllegalStateException();
        return 0;
    }

    Traces next(boolean really) { fail(really); return this; }

    static void run(int which) {
        int[] small = new int[1];
        int x = which == 0
            ? small[
                2]
            : 1
                / (which - 1);
        new Traces()
            .next(which == 2)
            .next(
                which == 3
            );
        for (int i = 0;
             i < fail(which == 4) + 1;
             i += 1 + fail(which == 5)) {
            x++;
        }
        String s = "a"
            + fail(which == 6)
            + (which == 7 ? none.field : 0);
        do {
            x--;
        } while (
            fail(which == 8) > 0);
        for (Object each :
                which == 9 ? (Iterable<?>) null : new java.util.ArrayList<String>()) {
            x++;
        }
        try (AutoCloseable c = which != 10 ? null : new AutoCloseable() { public void close() { fail(true); } }) {
            x++;
        } catch (InterruptedException e) {
            x++;
        } catch (Exception e) {
            throw (RuntimeException) e;
        }
        Object o = s;
        Integer n =
            (Integer)
                o;
    }

    public static void main(String[] args) {
        for (int which = 0; which <= 11; which++) {
            try {
                run(which);
            } catch (RuntimeException e) {
                String lines = which + " " + e.getClass().getSimpleName();
                for (StackTraceElement frame : e.getStackTrace()) lines += " " + frame.getMethodName() + ":" + frame.getLineNumber();
                System.out.println(lines);
            }
        }
    }
}
