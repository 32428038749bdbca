import java.util.ArrayList;
import java.util.List;

// A collector frees only what cannot be reached, and
// this cache never lets go of anything.
public class Leak {
    static List<byte[]> cache = new ArrayList<>();

    public static void main(String[] args) {
        for (int i = 1; ; i++) {
            cache.add(new byte[900 * 1024]);
            System.out.println("cached " + i);
        }
    }
}
