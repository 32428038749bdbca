public class Reused {
    public static void main(String[] args) {
        byte[] shared = new byte[100 * 1024];
        for (int order = 0; order < 100; order++) {
            byte[] label = shared;
            label[0] = (byte) order;
        }
    }
}
