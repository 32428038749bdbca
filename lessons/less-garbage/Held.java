public class Held {
    public static void main(String[] args) throws Exception {
        byte[][] labels = new byte[60][];
        for (int order = 0; order < 60; order++) {
            labels[order] = new byte[100 * 1024];
            Thread.sleep(10);
        }
    }
}
