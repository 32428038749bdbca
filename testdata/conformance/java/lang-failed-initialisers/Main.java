import java.util.HashMap;

public class Main {
    static class Base { static int size = Integer.parseInt("x"); }
    static class Derived extends Base { static { System.out.println("never"); } static void touch() {} }
    static class Fatal { static { if (true) throw new AssertionError("as it is"); } }

    /** Its methods must not replace any of the library's package-private ones. */
    static class Tally extends HashMap<String, Integer> {
        void added() { System.out.println("mine"); }
        void resize() { System.out.println("mine"); }
    }

    public static void main(String[] args) {
        for (int i = 0; i < 2; i++) {
            try {
                Derived.touch();
            } catch (ExceptionInInitializerError e) {
                System.out.println("first: " + e.getCause());
            } catch (NoClassDefFoundError e) {
                System.out.println("then: " + e.getMessage());
            }
        }
        try {
            new Fatal();
        } catch (Error e) {
            System.out.println(e);
        }
        Tally tally = new Tally();
        for (int i = 0; i < 40; i++) tally.put("k" + i, i);
        System.out.println(tally.size());
    }
}
