import java.lang.ref.*;
import java.util.*;
import java.util.concurrent.*;

/** Layouts show in the order of iteration, and views write through. */
public class Collecting {
    public static void main(String[] args) throws Exception {
        wordCount();
        sortedMap();
        sortedSet();
        heapOrder();
        hashtableOrder();
        concurrentMapOrder();
        copyOnWrite();
        enums();
        utilities();
        bits();
        identity();
        deques();
        softCache();
    }

    static void show(Object result) { System.out.println(result); }

    static void wordCount() throws Exception {
        Map<String, Integer> m = new HashMap<>();
        for (String w : "the quick brown fox jumps over the lazy dog the end".split("\\s+")) m.merge(w, 1, Integer::sum);
        show(m);
        List<Map.Entry<String, Integer>> e = new ArrayList<>(m.entrySet());
        e.sort(Map.Entry.<String, Integer>comparingByValue().reversed().thenComparing(Map.Entry.comparingByKey()));
        show(e);
    }

    static void sortedMap() throws Exception {
        TreeMap<Integer, String> t = new TreeMap<>();
        for (int i = 10; i <= 50; i += 10) t.put(i, "v" + i);
        show(t.firstKey() + " " + t.lastEntry() + " " + t.floorKey(25) + " " + t.ceilingEntry(25));
        show(t.headMap(30));
        show(t.tailMap(30, false));
        show(t.subMap(20, 40));
        show(t.descendingMap());
        show(t.pollFirstEntry());
        show(t);
    }

    static void sortedSet() throws Exception {
        TreeSet<String> s = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        Collections.addAll(s, "pear", "Apple", "fig", "APPLE");
        show(s);
        show(s.first() + s.higher("fig"));
        show(s.descendingSet());
        show(s.headSet("g"));
    }

    static void heapOrder() throws Exception {
        PriorityQueue<Integer> q = new PriorityQueue<>(Collections.reverseOrder());
        for (int x : new int[] {5, 1, 8, 3, 9, 2}) q.offer(x);
        show(q);
        q.remove(8);
        show(q);
        while (!q.isEmpty()) System.out.print(q.poll() + " ");
    }

    static void hashtableOrder() throws Exception {
        Vector<Object> v = new Vector<>(10);
        for (int i = 0; i < 25; i++) {
            Object o = "o" + i;
            v.addElement(o);
            o = null;
        }
        show(v.size() + " " + v.capacity());
        Enumeration<Object> e = v.elements();
        show(e.nextElement());
        Hashtable<String, Integer> h = new Hashtable<>();
        for (int i = 0; i < 12; i++) h.put("k" + i, i);
        show(h);
    }

    static void concurrentMapOrder() throws Exception {
        ConcurrentHashMap<String, Integer> m = new ConcurrentHashMap<>();
        for (int i = 0; i < 30; i++) m.put("key" + i, i);
        m.putIfAbsent("a", 1);
        m.compute("a", (k, v) -> v + 1);
        for (String k : m.keySet())
            if (k.endsWith("1")) m.remove(k);
        show(m);
        Set<Integer> s = ConcurrentHashMap.newKeySet();
        s.add(3);
        show(s);
    }

    static void copyOnWrite() throws Exception {
        List<String> l = new CopyOnWriteArrayList<>(new String[] {"a", "b"});
        for (String s : l) l.add(s + s);
        show(l);
    }

    enum Day { MON, TUE, WED, THU }

    static void enums() throws Exception {
        EnumMap<Day, Integer> m = new EnumMap<>(Day.class);
        m.put(Day.WED, 3);
        m.put(Day.MON, 1);
        show(m);
        show(EnumSet.range(Day.TUE, Day.THU));
        show(EnumSet.complementOf(EnumSet.of(Day.MON)));
        show(Enum.valueOf(Day.class, "TUE"));
    }

    static void utilities() throws Exception {
        List<Integer> l = new ArrayList<>();
        for (int i = 1; i <= 8; i++) l.add(i);
        Collections.shuffle(l, new Random(42));
        show(l);
        show(Collections.max(l) + " " + Collections.frequency(l, 3));
        Collections.swap(l, 0, 1);
        Collections.reverse(l);
        Collections.rotate(l, 2);
        show(l);
        show(Collections.nCopies(3, "x"));
        show(Collections.singletonMap(1, 2));
        show(Collections.synchronizedList(l).size());
        Collections.sort(l);
        show(Collections.binarySearch(l, 4));
    }

    static void bits() throws Exception {
        BitSet b = new BitSet();
        for (int i = 2; i < 40; i++) b.set(i);
        for (int i = 2; i < 7; i++)
            if (b.get(i))
                for (int j = i * i; j < 40; j += i) b.clear(j);
        show(b + " " + b.cardinality() + " " + b.nextSetBit(24) + " " + b.size());
    }

    static void identity() throws Exception {
        Map<String, Integer> m = new IdentityHashMap<>();
        m.put(new String("a"), 1);
        m.put(new String("a"), 2);
        show(m.size());
    }

    static void deques() throws Exception {
        BlockingDeque<Integer> d = new LinkedBlockingDeque<>();
        d.putFirst(1);
        d.putLast(2);
        d.offerFirst(0);
        show(d.takeLast() + " " + d);
        Deque<Integer> c = new ConcurrentLinkedDeque<>();
        c.push(1);
        show(c.pop());
    }

    static void softCache() throws Exception {
        Map<Integer, SoftReference<byte[]>> c = new ConcurrentHashMap<>();
        for (int i = 0; i < 200; i++) c.put(i, new SoftReference<>(new byte[1 << 20]));
        c.values().removeIf(r -> r.get() == null);
        show(c.size() < 200 && c.size() > 0);
    }
}
