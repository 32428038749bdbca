import java.util.HashMap;
import java.util.Map;

// A map whose entries are five objects each: the node, the key, the value, a string and its array.
public class Index {
    static final int LIVE = 100_000;

    static class Entry {
        String title;
    }

    public static void main(String[] args) {
        Map<Integer, Entry> index = new HashMap<>();
        for (int i = 0; i < LIVE; i++) {
            Entry entry = new Entry();
            entry.title = Integer.toString(i);
            index.put(i % (LIVE / 5), entry);
        }
        System.out.println("done");
    }
}
