import java.util.*;

public class Viewer {
    static class Photo {}

    static Photo current;
    static final List<Photo> HISTORY = new ArrayList<>();

    public static void main(String[] args) {
        for (int i = 0; i < 6; i++) {
            current = new Photo();
            if (i % 2 == 0) HISTORY.add(current);
        }
        System.gc();
        System.out.println("done");
    }
}
