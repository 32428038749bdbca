import java.util.*;
import java.util.function.*;

/** What later JDKs added. It runs on 21 only. */
public class Modern {
    public static void main(String[] args) {
        Map<String, Integer> counts = new HashMap<>();
        Map<Integer, List<Integer>> groups = new HashMap<>();
        for (int i = 0; i < 60; i++) {
            int n = i;
            counts.merge("k" + i * i % 31, 1, Integer::sum);
            groups.computeIfAbsent(i * 16 % 208, key -> new ArrayList<>()).add(i);
            counts.compute("c" + i % 9, (key, old) -> n % 4 == 0 ? null : n);
        }
        System.out.println(counts + "\n" + groups);

        List<Map.Entry<String, Integer>> entries = new ArrayList<>(counts.entrySet());
        entries.sort(Map.Entry.<String, Integer>comparingByValue().reversed().thenComparing(Map.Entry::getKey));
        entries.removeIf(entry -> entry.getValue() == 4);
        System.out.println(entries + " " + entries.getFirst() + " " + entries.removeLast());

        List<String> words = new LinkedList<>(List.of("eden", "old", "survivor"));
        words.replaceAll(word -> word.repeat(2));
        words.sort(Comparator.comparingInt(String::length));
        words.forEach(System.out::println);
        Predicate<String> blank = String::isBlank;
        System.out.println(String.join("+", words) + blank.negate().test("\u2003") + " x ".strip() + "%d%%".formatted(5) + Map.of(1, 2));

        Random random = new Random(3);
        System.out.println(random.nextInt(5, 15) + " " + random.nextInt(-8, 8) + " " + random.nextInt(-2000000000, 2000000000));
        try {
            System.out.println(Math.floorMod(-7L, 3) + " " + Math.addExact(-1L, Long.MAX_VALUE) + " " + Math.subtractExact(0L, 0L));
            System.out.println(Math.multiplyExact(Long.MIN_VALUE, -1L));
        } catch (ArithmeticException e) {
            System.out.println(e);
        }
    }
}
