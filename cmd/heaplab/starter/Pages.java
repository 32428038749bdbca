public class Pages {
    public static void main(String[] args) {
        for (int i = 0; i < 20; i++) {
            byte[] page = new byte[900 * 1024];
        }
    }
}
