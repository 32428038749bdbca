import java.lang.ref.WeakReference;

/** Each method makes an object, and asks whether it outlives a collection. */
public class Slots {
    static WeakReference<Object> watch;
    static int sum;

    static Object watched() {
        Object object = new int[100];
        watch = new WeakReference<Object>(object);
        return object;
    }

    static void tell(String name) {
        System.gc();
        System.out.println(name + (watch.get() == null ? ": freed" : ": kept"));
    }

    static void inScope() { Object a = watched(); tell("in scope"); }
    static void outOfScope() { { Object a = watched(); } tell("out of scope"); }
    static void reused() { { Object a = watched(); } int b = 0; tell("slot reused"); }
    static void secondSlot() { { int n = 0; Object a = watched(); } int b = 0; tell("another slot reused"); }
    static void nulled() { Object a = watched(); a = null; tell("nulled"); }
    static void usedLater() { Object a = watched(); tell("used later"); sum += a.hashCode() & 0; }
    static void parameter(Object a) { tell("parameter"); }
    static void locked() { synchronized (watched()) { tell("locked"); } }
    static void inHandler() { Object a = watched(); try { tell("used by a handler"); } catch (RuntimeException e) { sum += a.hashCode(); } }
    static void shortLoop() { Object a = watched(); for (int i = 0; i < 1000; i++) sum += i; tell("after a short loop"); }
    static void longLoop() { Object a = watched(); for (int i = 0; i < 200000; i++) sum += i; tell("after a long loop"); }
    static void hot(int i) { Object a = watched(); if (i == 1000) tell("in a hot method"); }

    public static void main(String[] args) {
        inScope();
        outOfScope();
        reused();
        secondSlot();
        nulled();
        usedLater();
        parameter(watched());
        locked();
        inHandler();
        shortLoop();
        longLoop();
        for (int i = 0; i <= 1000; i++) hot(i);
    }
}
