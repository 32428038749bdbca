public class Main {
    static final int KB = 1024, MB = 1024 * 1024;
    static Object sink;

    public static void main(String[] args) throws Exception {
        try {
            sink = new byte[40 * MB];
        } catch (OutOfMemoryError e) {
            System.out.println(e.getMessage());
        }
    }
}
