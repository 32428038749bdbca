import java.util.ArrayList;
import java.util.List;
import java.util.function.*;

public class Lambdas {
    interface Shout extends Function<String, String> {
        String apply(String s);
        default Shout twice() { return s -> apply(apply(s)); }
    }

    interface Loose<T> { Object take(T value); }
    interface Tight { String take(String value); }
    interface Both extends Loose<String>, Tight { }

    interface Wide { double mix(long a, int b, double c); }

    static class Base {
        final Supplier<String> source;
        Base(Supplier<String> source) { this.source = source; }
        String name() { return "base"; }
    }

    static class Derived extends Base {
        int calls;
        final IntSupplier counter = () -> ++calls;
        Derived() { this("default"); }
        Derived(String text) { super(() -> text); }
        String name() { Supplier<String> inherited = super::name; return "derived from " + inherited.get(); }
    }

    class Member extends Base {
        Member() { super(() -> label); }
    }

    String label = "outer label";

    static Runnable constant() { return () -> { }; }
    static Runnable capturing(int x) { return () -> System.out.print(x); }
    static int count(Object... items) { return items.length; }

    public static void main(String[] args) {
        System.out.println((constant() == constant()) + " " + (capturing(1) == capturing(1)));
        Shout shout = s -> s + "!";
        Function<String, String> general = shout.twice();
        System.out.println(general.apply("hey"));

        Both both = s -> s + "?";
        System.out.println(((Loose<String>) both).take("loose") + ((Tight) both).take("tight"));

        long big = 1L << 35;
        double half = 0.5;
        Wide wide = (a, b, c) -> a + b * c + big * half;
        Function<Integer, Function<Integer, Integer>> add = a -> b -> a + b;
        System.out.println(wide.mix(1, 2, 3) + " " + add.apply(3).apply(4));

        Derived derived = new Derived();
        derived.counter.getAsInt();
        System.out.println(derived.source.get() + derived.counter.getAsInt() + derived.name());
        System.out.println(new Lambdas().new Member().source.get());

        String text = "bound";
        Supplier<Integer> length = text::length;
        text = null;
        Function<String, Integer> parse = Integer::parseInt;
        BiFunction<String, Integer, Character> at = String::charAt;
        IntFunction<int[]> array = int[]::new;
        Supplier<List<String>> list = ArrayList::new;
        BiFunction<String, String, Integer> varargs = Lambdas::count;
        Consumer<String> dropsResult = list.get()::add;
        dropsResult.accept("x");
        System.out.println(length.get() + " " + parse.apply("12") + at.apply("abc", 1) + array.apply(3).length + varargs.apply("", ""));
        try { length = text::length; } catch (NullPointerException e) { System.out.println("null receiver"); }

        class Local {
            long get() { Supplier<Long> inner = () -> big + 1; return inner.get(); }
        }
        Supplier<Local> make = Local::new;
        Supplier<Object> anonymous = () -> new Object() { public String toString() { return "" + half + new Local().get(); } };
        System.out.println(make.get().get() + " " + anonymous.get());

        Runnable failing = () -> {
            Runnable nested = () -> { throw new IllegalStateException(); };
            nested.run();
        };
        try {
            ((Runnable) failing::run).run();
        } catch (IllegalStateException e) {
            for (StackTraceElement frame : e.getStackTrace()) System.out.println(frame.getMethodName().replaceAll("[0-9]", "") + frame.getLineNumber());
        }
    }
}
