import java.util.*;

public class Presized {
    public static void main(String[] args) {
        List<String> parcels = new ArrayList<>(5000);
        for (int order = 0; order < 5000; order++) {
            parcels.add("parcel");
        }
    }
}
