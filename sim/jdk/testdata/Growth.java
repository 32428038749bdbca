import java.util.*;

/** Prints how many bytes each operation allocates. It needs -XX:-UseTLAB. */
public class Growth {
    static final Object ITEM = new Object();
    static final String HELLO = "hello, heap";
    static Object kept;

    static Object fill(Collection<Object> all, int count) {
        for (int i = 0; i < count; i++) all.add(ITEM);
        return all;
    }

    static Object fill(Map<Object, Object> map, int count) {
        for (int i = 0; i < count; i++) map.put(i, ITEM);
        return map;
    }

    static Object make(int which) {
        switch (which) {
            case 0: return new Object();
            case 1: return new Object[] {1, 1000, 1000L, 1.0, 1f, (short) 1000, '\u5806'};
            case 2: return new String(HELLO);
            case 3: return HELLO.substring(1).concat("\u5806");
            case 4: return new StringBuilder().append(HELLO).append(123456).append(HELLO).toString();
            case 5: return new StringBuilder(HELLO).append('\u5806');
            case 6: return Integer.toString(123456);
            case 7: return fill(new ArrayList<Object>(), 0);
            case 8: return fill(new ArrayList<Object>(), 100);
            case 9: return fill(new LinkedList<Object>(), 3);
            case 10: return fill(new ArrayDeque<Object>(), 100);
            case 11: return fill(new Vector<Object>(), 100);
            case 12: return fill(new HashSet<Object>(), 1);
            case 13: return fill(new HashMap<Object, Object>(), 0);
            case 14: return fill(new HashMap<Object, Object>(), 200);
            case 15: return fill(new TreeMap<Object, Object>(), 10);
            case 16: return new ArrayList<Object>().iterator().hasNext();
            default: return null;
        }
    }

    public static void main(String[] args) {
        Runtime runtime = Runtime.getRuntime();
        for (int which = 0; make(which) != null; which++) {
            long free = runtime.freeMemory();
            kept = make(which);
            long used = free - runtime.freeMemory();
            System.out.println(which + " " + kept.getClass().getSimpleName() + " " + used);
        }
    }
}
