import java.util.*;

/** Random operations on each collection. The digest covers every result and every order of iteration. */
public class Containers {
    static final Random random = new Random(1);
    static int digest;

    static void note(Object result) { digest = 31 * digest + String.valueOf(result).hashCode(); }

    static void report(Object container) {
        String text = container.toString();
        System.out.println(container.getClass().getName() + " " + digest + " " + text.substring(0, Math.min(60, text.length())));
    }

    static Integer key() { return random.nextInt(90) * 0x10203 - 500; }

    static void exercise(Collection<Integer> all) {
        switch (random.nextInt(12)) {
            case 0: note(all.remove(key())); break;
            case 1: note(all.contains(key())); break;
            case 2: note(all.addAll(Arrays.asList(key(), key()))); break;
            case 3: note(Arrays.toString(all.toArray(new Integer[3]))); break;
            case 4:
                for (Iterator<Integer> rest = all.iterator(); rest.hasNext(); ) {
                    if (rest.next() % 13 == 0) rest.remove();
                }
                break;
            case 5: if (random.nextInt(12) == 0) all.clear(); break;
            default: note(all.add(key()));
        }
    }

    static void list(List<Integer> list) {
        for (int i = 0; i < 200; i++) {
            exercise(list);
            int at = random.nextInt(list.size() + 1);
            ListIterator<Integer> place = list.listIterator(at);
            if (i % 3 == 0) place.add(i);
            if (place.hasPrevious() && place.previous() % 2 == 0) place.remove();
            if (place.hasNext()) place.set(place.next() + 1);
            if (i % 40 == 7) Collections.shuffle(list, random);
            if (i % 40 == 27) Collections.sort(list, Collections.<Integer>reverseOrder());
            if (i % 50 == 9) list.subList(list.size() / 3, list.size() / 2).clear();
            note(list.hashCode() + list.lastIndexOf(i));
        }
        report(list);
    }

    static void deque(Deque<Integer> deque) {
        for (int i = 0; i < 200; i++) {
            exercise(deque);
            if (i % 2 == 0) deque.push(i);
            note(i % 5 == 0 ? deque.pollLast() : i % 7 == 0 ? deque.poll() : deque.peekLast());
        }
        for (Iterator<Integer> rest = deque.descendingIterator(); rest.hasNext(); ) {
            if (rest.next() % 2 == 0) rest.remove();
        }
        report(deque);
    }

    static void set(Set<Integer> set) {
        for (int i = 0; i < 200; i++) exercise(set);
        note(new HashSet<Integer>(set));
        note(set.equals(new TreeSet<Integer>(set)));
        report(set);
    }

    static void map(Map<Integer, Integer> map) {
        for (int i = 0; i < 200; i++) {
            note(i % 4 == 0 ? map.remove(key()) : i % 4 == 1 ? map.get(key()) : map.put(key(), i));
            if (i % 20 == 19) note(map.values().remove(i - 1) + " " + map + new HashMap<Integer, Integer>(map).keySet());
        }
        note(map.hashCode() + " " + map.equals(new TreeMap<Integer, Integer>(map)));
        report(map);
    }

    static class Recent extends LinkedHashMap<Integer, Integer> {
        Recent() { super(4, 0.75f, true); }

        @Override
        protected boolean removeEldestEntry(Map.Entry<Integer, Integer> eldest) { return size() > 20; }
    }

    public static void main(String[] args) {
        list(new ArrayList<Integer>());
        list(new LinkedList<Integer>());
        list(new Vector<Integer>());
        deque(new ArrayDeque<Integer>());
        deque(new LinkedList<Integer>());
        set(new HashSet<Integer>());
        set(new LinkedHashSet<Integer>());
        set(new TreeSet<Integer>());
        map(new HashMap<Integer, Integer>());
        map(new HashMap<Integer, Integer>(1, 2f));
        map(new Recent());
        TreeMap<Integer, Integer> tree = new TreeMap<>();
        map(tree);
        for (int i = 0; i < 30; i++) note(tree.floorKey(key()) + " " + tree.higherKey(key()) + " " + tree.ceilingEntry(key()));
        note(tree.pollLastEntry());
        report(tree);
    }
}
