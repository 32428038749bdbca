public class Diary {
    static final int KB = 1024;

    // Each day's work fills Eden once.
    static void work() {
        byte[] drafts = new byte[5000 * KB];
    }

    public static void main(String[] args) {
        work();
        byte[] monday = new byte[350 * KB];
        work();
        byte[] tuesday = new byte[350 * KB];
        work();
        byte[] wednesday = new byte[350 * KB];
        work();
        work();
        System.out.println("weekend");
    }
}
