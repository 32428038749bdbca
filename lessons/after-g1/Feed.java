import java.util.*;

public class Feed {
    public static void main(String[] args) {
        // A long list takes a while to mark.
        List<String> readers = new LinkedList<>(
            Collections.nCopies(20_000, "reader"));
        for (int i = 0; i < 4000; i++) {
            byte[] story = new byte[4 * 1024];
        }
        System.out.println(readers.size());
    }
}
