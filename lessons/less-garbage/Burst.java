public class Burst {
    public static void main(String[] args) throws Exception {
        byte[][] labels = new byte[1][];
        for (int order = 0; order < 60; order++) {
            labels[0] = new byte[100 * 1024];
            Thread.sleep(0);
        }
    }
}
