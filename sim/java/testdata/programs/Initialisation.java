import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

public class Initialisation {
    static int say(String what) { System.out.print(what + " "); return what.length(); }

    interface Constants { int FOLDED = 1, COMPUTED = say("interface"); }

    static class Parent {
        static final String NAME = "parent" + 1;
        static int inherited = say("parent-static");
        int field = say("parent-field");
        Parent(int x) { say("parent-body"); peek(); }
        void peek() { }
        private String hidden() { return "parent's"; }
        String viaParent() { return hidden(); }
        static void helper() { }
    }

    static class Child extends Parent implements Constants {
        static { say("child-static"); }
        final int constant = 3;
        int field = 4;
        { long a = say("block"); try { field += a; } finally { say("finally"); } }
        Child() { super(say("argument")); }
        Child(double a, long b) { super((int) (a + b)); }
        void peek() { say("early:" + constant + field); }
        String hidden() { return "child's"; }
        String both() { return super.field + "," + ((Parent) this).field + "," + field; }
    }

    static class Plain { public Object clone() { return "inherited"; } public int size(List<String> l) { return 1; } }
    interface Sized<T> { int size(T t); }
    static class Adopts extends Plain implements Sized<List<String>> { }

    static class Cell<T extends Number & Comparable<T>> {
        T value;
        Cell(T value) { this.value = value; }
        int compare(T other) { return value.compareTo(other) + value.intValue(); }
    }

    static class Any<T> { T value; T[] values; }

    @SuppressWarnings("unchecked")
    public static void main(String[] args) {
        say(Child.NAME + Constants.FOLDED + new Child[1].length + Child.class.getSimpleName());
        Child.helper();
        say("|");
        Child child = new Child();
        new Child(1, 2);
        say(child.viaParent() + child.both() + Child.COMPUTED);
        System.out.println();

        Sized<List<String>> sized = new Adopts();
        System.out.println(sized.size(null) + " " + new Cell<>(5).compare(9));

        Any<String> text = new Any<>();
        text.value += "x";
        Any<Integer> number = new Any<>();
        number.value = 1;
        number.values = new Integer[] {5};
        number.value++;
        number.value += number.values[0]--;
        Any<Long> wide = new Any<>();
        wide.value = 1L;
        long before = wide.value++;
        System.out.println(text.value + number.value + number.values[0] + before + wide.value);

        List<String> polluted = new ArrayList<>();
        ((List<Object>) (List<?>) polluted).add(1);
        Object harmless = polluted.get(0);
        try { polluted.get(0).length(); } catch (ClassCastException e) { System.out.println("erased " + harmless); }
        Object[] covariant = new String[1];
        try { covariant[0] = 1; } catch (ArrayStoreException e) { System.out.println("store"); }
        int[] none = null;
        try { none[say("index")] = say("value"); } catch (NullPointerException e) { System.out.println("then null"); }
        try { none[say("index")] += say("value"); } catch (NullPointerException e) { System.out.println("then null"); }

        char[] letters = {'a', 'b'};
        boolean[] flags = {true};
        byte[][] bytes = {{127}, {}};
        flags[0] ^= letters[1]++ == 'b';
        System.out.println(Arrays.toString(letters) + flags[0] + ++bytes[0][0] + ("" + letters).startsWith("[C"));
    }
}
