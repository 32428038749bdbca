import java.lang.ref.*;
import java.util.*;

public class Viewer {
    static Map<Integer, Photo> cache = new HashMap<>();

    static Photo load(int id) {
        Photo photo = cache.get(id);
        if (photo == null) {
            photo = new Photo(id);
            cache.put(id, photo);
        }
        return photo;
    }

    public static void main(String[] args) {
        int sum = 0;
        for (int id = 1; id <= 20; id++) {
            // A photo is shown between its two neighbours.
            sum += load(id - 1).id + load(id).id + load(id + 1).id;
        }
        System.out.println("Shown: " + sum);
    }

    static class Photo {
        final int id;
        final byte[] pixels = new byte[1024 * 1024];
        Photo(int id) { this.id = id; }
    }
}
