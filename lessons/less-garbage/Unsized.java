import java.util.*;

public class Unsized {
    public static void main(String[] args) {
        List<String> parcels = new ArrayList<>();
        for (int order = 0; order < 5000; order++) {
            parcels.add("parcel");
        }
    }
}
