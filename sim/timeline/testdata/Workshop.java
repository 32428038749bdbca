import java.util.ArrayList;
import java.util.List;

/** A little of everything: young and full collections, an exception, strings and floating point. */
public class Workshop {
    static final int KB = 1024;
    static List<Part> shelf = new ArrayList<>();

    static class Part {
        byte[] body;
        Part next;

        Part(int size) {
            body = new byte[size * KB];
        }
    }

    public static void main(String[] args) {
        Part kept = new Part(60);
        double weight = 1;
        for (int i = 0; i < 12; i++) {
            Part part = new Part(150 + 40 * (i % 4));
            if (i % 3 == 0) {
                shelf.add(part);
                kept.next = part;
            }
            weight = weight * 1.1 + Math.sqrt(i);
            System.out.println("part " + i + " " + weight);
        }
        try {
            shelf.get(99);
        } catch (IndexOutOfBoundsException e) {
            System.out.println("no such part");
        }
        shelf.remove(0);
        kept = null;
        System.gc();
        System.out.println(new Object().hashCode());
    }
}
