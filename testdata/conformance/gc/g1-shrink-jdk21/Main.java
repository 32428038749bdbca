public class Main {
    static final int KB = 1024, MB = 1024 * 1024;
    static Object sink;

    public static void main(String[] args) throws Exception {
        System.gc();
        System.out.println(Runtime.getRuntime().totalMemory() / MB);
        System.out.println(Runtime.getRuntime().maxMemory() / MB);
    }
}
