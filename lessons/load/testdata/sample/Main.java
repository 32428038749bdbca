public class Main {
    public static void main(String[] args) {
        byte[] kept = new byte[100 * 1024];
        for (int i = 0; i < 10; i++) {
            byte[] page = new byte[900 * 1024];
        }
        System.out.println("done");
    }
}
