public class Fresh {
    public static void main(String[] args) {
        byte[] shared = new byte[100 * 1024];
        for (int order = 0; order < 100; order++) {
            byte[] label = new byte[100 * 1024];
            label[0] = (byte) order;
        }
    }
}
