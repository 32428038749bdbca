import java.util.ArrayDeque;
import java.util.ArrayList;

// Every tenth visit is remembered for ever.
public class Visits {
    static ArrayList<byte[]> remembered = new ArrayList<>();
    static ArrayDeque<byte[]> recent = new ArrayDeque<>();

    public static void main(String[] args) throws InterruptedException {
        for (int i = 0; i < 9000; i++) {
            byte[] visit = new byte[16 * 1024];
            recent.add(visit);
            if (recent.size() > 120) recent.remove();
            if (i % 10 == 0) remembered.add(visit);
            if (i % 5 == 0) Thread.sleep(4);
        }
    }
}
