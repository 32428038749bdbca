public class Throwing {
    static class Quiet extends RuntimeException {
        Quiet() { super("quiet", null, false, false); }
    }

    static class Sheep implements Cloneable {
        byte age = 3;
        long wool = 1L << 40;
        int[] legs = {1, 2, 3, 4};

        Sheep twin() throws CloneNotSupportedException { return (Sheep) clone(); }
    }

    static Exception make(String message, Throwable cause) { return new Exception(message, cause); }

    public static void main(String[] args) throws Exception {
        Exception outer = make("outer", make("inner", new Quiet()));
        outer.addSuppressed(make("closing", new Error()));
        outer.printStackTrace(System.out);

        Quiet quiet = new Quiet();
        quiet.addSuppressed(outer);
        System.out.println(quiet.getSuppressed().length + " " + new RuntimeException(quiet).getMessage());

        Throwable first = new Error("first");
        first.initCause(new Error("second", first));
        first.printStackTrace(System.out);

        try {
            System.out.println(1 / args.length);
        } catch (ArithmeticException e) {
            e.addSuppressed(new AssertionError(4));
            e.printStackTrace(System.out);
        }

        Sheep dolly = new Sheep();
        Sheep twin = dolly.twin();
        System.out.println(twin.age + " " + twin.wool + " " + (twin.legs == dolly.legs) + " " + (twin.legs.clone() == dolly.legs));
        System.out.println(twin.getClass() + " " + twin.legs.getClass().getComponentType() + " " + Cloneable.class.isInstance(twin));
        System.out.println(Thread.currentThread() + " " + twin.toString().equals("Throwing$Sheep@" + Integer.toHexString(twin.hashCode())));
    }
}
