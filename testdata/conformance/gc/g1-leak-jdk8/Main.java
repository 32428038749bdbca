public class Main {
    static final int KB = 1024, MB = 1024 * 1024;
    static Object sink;

    public static void main(String[] args) throws Exception {
        java.util.List<byte[]> all = new java.util.ArrayList<byte[]>();
        try {
            while (true) all.add(new byte[20 * KB]);
        } catch (OutOfMemoryError e) {
            int megabytes = all.size() * 20 / KB;
            all = null;
            System.out.println(e.getMessage());
            System.out.println(megabytes >= 20);
        }
    }
}
