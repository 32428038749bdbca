import java.util.*;

/** What is done to many elements at once. */
public class Bulk {
    public static void main(String[] args) {
        List<Integer> some = Arrays.asList(3, 1, 4, 1, 5, 9, 2, 6, 5, 3, 5);
        for (List<Integer> list : Arrays.<List<Integer>>asList(new ArrayList<>(some), new Vector<>(some), new LinkedList<>(some))) {
            Collections.shuffle(list, new Random(7));
            Collections.reverse(list);
            System.out.println(list + " " + list.removeIf(n -> Collections.frequency(list, n) > 2) + " " + list);
            System.out.println(list.removeAll(Arrays.asList(1, 7)) + " " + list.retainAll(some) + " " + list);
            try { list.removeIf(n -> list.add(n)); } catch (ConcurrentModificationException e) { System.out.println("changed meanwhile"); }
            list.subList(1, 3).clear();
            Collections.fill(list.subList(0, 2), 0);
            System.out.println(list.subList(0, 3));
        }

        BitSet bits = new BitSet(1000);
        for (int bit : new int[] {0, 63, 64, 700}) bits.set(bit);
        System.out.println(bits + " " + bits.length() + " " + bits.nextSetBit(65) + " " + bits.nextSetBit(701));
        bits.clear(700);
        System.out.println(bits.length() + " " + bits.nextSetBit(65));

        TreeSet<Integer> sorted = new TreeSet<>(some);
        System.out.println(sorted.headSet(1).isEmpty() + " " + sorted.tailSet(9).isEmpty() + " " + sorted.subSet(7, 9).isEmpty());
    }
}
