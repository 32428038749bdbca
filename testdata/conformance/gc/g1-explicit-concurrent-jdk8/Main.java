public class Main {
    static final int KB = 1024, MB = 1024 * 1024;
    static Object sink;

    public static void main(String[] args) throws Exception {
        Object[] big = new Object[MB];
        java.lang.ref.WeakReference<Object> weak = new java.lang.ref.WeakReference<Object>(new Object());
        big = null;
        System.gc();
        System.out.println(weak.get() == null);
        System.gc();
    }
}
