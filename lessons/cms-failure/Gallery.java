public class Gallery {
    static final int MB = 1024 * 1024;

    public static void main(String[] args)
            throws InterruptedException {
        byte[][] prints = new byte[7][];
        for (int i = 0; i < 7; i++) {
            prints[i] = new byte[2 * MB];
        }
        Thread.sleep(220); // a cycle runs
        System.out.println("Swept.");
    }
}
