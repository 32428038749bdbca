public class Folding {
    public static void main(String[] args) {
        double large = 2e23;
        float small = 1.0E-5f;
        System.out.println("" + 2e23 + " " + large);
        System.out.println("" + 1.0E-5f + " " + small);
        System.out.println("" + 4.9E-324 + " " + -0.0 + " " + 1e7 + " " + 0.001 + " " + 0.0f / 0 + " " + -1.0 / 0);
    }
}
