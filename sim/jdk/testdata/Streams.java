import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;
import java.util.stream.*;

/** Streams are lazy, and their collectors keep the JDK's order. */
public class Streams {
    public static void main(String[] args) throws Exception {
        objects();
        primitives();
        grouping();
        laziness();
        anagrams();
        grades();
        comparators();
        random();
    }

    static void show(Object result) { System.out.println(result); }

    static void objects() throws Exception {
        show(Stream.of("apple", "bob", "cat", "avocado")
                        .filter(s -> s.length() > 2)
                        .map(String::toUpperCase)
                        .sorted()
                        .distinct()
                        .limit(3)
                        .collect(Collectors.toList()));
        show(Stream.of(1, 2, 3).reduce(0, Integer::sum));
        show(Stream.of(1, 2, 3).anyMatch(x -> x > 2));
    }

    static void primitives() throws Exception {
        show(IntStream.rangeClosed(1, 10).filter(i -> i % 2 == 0).map(i -> i * i).sum());
        show(IntStream.of(3, 1, 2).summaryStatistics());
        show(Arrays.stream(new int[] {1, 2}).average().getAsDouble());
        show(IntStream.range(0, 3).mapToObj(i -> "n" + i).collect(Collectors.joining(",", "<", ">")));
        show(LongStream.rangeClosed(1, 20).reduce(1, (a, b) -> a * b));
        show(DoubleStream.of(1.5, 2.5).max());
    }

    static class E {
        String n, d;
        int s;
        E(String n, String d, int s) {
            this.n = n;
            this.d = d;
            this.s = s;
        }
        String getD() { return d; }
        String getN() { return n; }
        int getS() { return s; }
        public String toString() { return n; }
    }

    static void grouping() throws Exception {
        List<E> l = Arrays.asList(new E("a", "x", 10), new E("b", "y", 20), new E("c", "x", 35));
        show(l.stream().collect(Collectors.groupingBy(E::getD)));
        show(l.stream().collect(Collectors.groupingBy(E::getD, TreeMap::new, Collectors.averagingInt(E::getS))));
        show(l.stream().collect(Collectors.partitioningBy(e -> e.s > 15, Collectors.counting())));
        show(l.stream().collect(Collectors.toMap(E::getN, E::getS)));
        show(l.stream().max(Comparator.comparingInt(E::getS)).get());
        show(l.stream().collect(Collectors.groupingBy(E::getD, Collectors.mapping(E::getN, Collectors.toSet()))));
    }

    static void laziness() throws Exception {
        show(Stream.iterate(1, x -> x * 2).peek(x -> System.out.print(x + " ")).skip(2).limit(3).count());
        show(Stream.of(Arrays.asList(1, 2), Arrays.asList(3)).flatMap(List::stream).mapToInt(Integer::intValue).max().orElse(0));
        show(Arrays.toString(Stream.generate(() -> "x").limit(2).toArray(String[] ::new)));
        Stream<Integer> s = Stream.of(1);
        s.count();
        try {
            s.count();
        } catch (IllegalStateException e) {
            show(e);
        }
    }

    static void anagrams() throws Exception {
        show(Stream.of("tea", "eat", "tan", "nat", "bat")
                        .collect(Collectors.groupingBy(s
                                -> s.chars()
                                        .sorted()
                                        .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                                        .toString(),
                                LinkedHashMap::new, Collectors.toList()))
                        .values());
        show("banana".chars().mapToObj(c -> (char) c).collect(Collectors.groupingBy(Function.identity(), Collectors.counting())));
        show("añb".codePoints().count());
    }

    static void grades() throws Exception {
        int[][] g = {{90, 72}, {55, 68}, {81, 99}};
        show(Arrays.stream(g)
                        .mapToDouble(r -> Arrays.stream(r).average().orElse(0))
                        .boxed()
                        .sorted(Collections.reverseOrder())
                        .collect(Collectors.toList()));
        show(Arrays.stream(g)
                        .flatMapToInt(Arrays::stream)
                        .distinct()
                        .sorted()
                        .skip(1)
                        .mapToObj(Integer::toString)
                        .collect(Collectors.joining(" ")));
        show(Arrays.deepHashCode(g));
        show(DoubleStream.of(0.1, 0.2, 0.3).sum());
    }

    static void comparators() throws Exception {
        List<String> l = Arrays.asList("bb", null, "a", "ccc");
        l.sort(Comparator.nullsFirst(Comparator.comparing(String::length).thenComparing(Comparator.reverseOrder())));
        show(l);
        show(Objects.hash(1, "a") + Objects.toString(null, "d") + Objects.isNull(l));
    }

    static void random() throws Exception {
        Random r = new Random(7);
        show(r.nextInt(100) + " " + r.nextLong() + " " + r.nextDouble() + " " + r.nextBoolean() + " " + r.nextFloat());
        System.out.printf("%.6f%n", r.nextGaussian());
        byte[] b = new byte[5];
        r.nextBytes(b);
        show(Arrays.toString(b));
        show(r.ints(3, 0, 10).boxed().collect(Collectors.toList()));
        show(ThreadLocalRandom.current().nextInt(5, 6));
    }
}
