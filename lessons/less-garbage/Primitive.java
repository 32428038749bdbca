public class Primitive {
    public static void main(String[] args) {
        double weight = 0.0;
        for (int order = 0; order < 1000; order++) {
            weight += 2.5;
        }
    }
}
