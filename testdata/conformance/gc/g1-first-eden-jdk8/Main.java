public class Main {
    static final int KB = 1024, MB = 1024 * 1024;
    static Object sink;

    public static void main(String[] args) throws Exception {
        for (int i = 0; i < 700; i++) sink = new byte[10 * KB];
    }
}
