import java.util.ArrayList;
import java.util.List;

public class Jumps {
    static class Resource implements AutoCloseable {
        final String name;
        final boolean fails;
        Resource(String name, boolean fails) { this.name = name; this.fails = fails; }
        public void close() {
            System.out.print("close " + name + "; ");
            if (fails) throw new IllegalStateException(name);
        }
    }

    static long kept() {
        long x = 1;
        try {
            try { return x; } finally { x = 2; System.out.print("inner "); }
        } finally {
            System.out.print("outer " + x + " ");
        }
    }

    static int swallowed() {
        for (int i = 0; ; i++) {
            try {
                if (i < 2) throw new RuntimeException();
                return i;
            } finally {
                if (i < 3) continue;
            }
        }
    }

    static String notCaughtByOwnCatch() {
        try {
            try {
                return "body";
            } catch (RuntimeException e) {
                return "wrong";
            } finally {
                if (kept() > 0) throw new RuntimeException("from finally");
            }
        } catch (IllegalStateException | IllegalArgumentException e) {
            return "wrong too";
        } catch (RuntimeException e) {
            return e.getMessage();
        }
    }

    static int locked(Object lock) {
        synchronized (lock) {
            for (;;) {
                synchronized (Jumps.class) {
                    try { break; } finally { System.out.print("unlocking "); }
                }
            }
            return 4;
        }
    }

    static String resources(boolean fail) {
        try (Resource a = new Resource("a", true); Resource none = null; Resource b = new Resource("b", fail)) {
            if (fail) throw new ArithmeticException("body");
            return "returned";
        } catch (RuntimeException e) {
            return e.getMessage() + e.getSuppressed().length;
        } finally {
            System.out.print("finally ");
        }
    }

    static String choose(String s) {
        switch (s) {
            case "Aa":
                int shared;
                return "first";
            default:
                s = "other";
            case "BB":
                shared = s.length();
                return s + shared;
        }
    }

    public static void main(String[] args) {
        System.out.println(kept());
        System.out.println(swallowed());
        System.out.println(notCaughtByOwnCatch());
        System.out.println(locked(args));
        System.out.println(resources(false));
        System.out.println(resources(true));
        System.out.println(choose("Aa") + choose("BB") + choose(""));
        try { choose(null); } catch (NullPointerException e) { System.out.println("null selector"); }
        try { } catch (RuntimeException e) { System.out.println("never"); } finally { System.out.println("empty"); }

        List<Integer> seen = new ArrayList<>();
        outer:
        for (int i = -1; i < 6; i++) {
            int j = 0;
            do {
                switch (i * 1000) {
                    case -1000: continue outer;
                    case 0: continue;
                    case 2000: seen.add(-2);
                    case 1000: break;
                    case 4000: break outer;
                }
                seen.add(i);
            } while (++j < 2);
        }
        block: {
            for (long each : seen) if (each > 2) break block;
            seen.clear();
        }
        switch (seen.size()) { }
        assert seen == null : "disabled";
        System.out.println(seen);
    }
}
