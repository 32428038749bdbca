public class Album {
    static final int MB = 1024 * 1024;

    public static void main(String[] args)
            throws InterruptedException {
        byte[][] photos = new byte[15][];
        for (int i = 0; i < 15; i++) {
            photos[i] = new byte[MB];
        }
        for (int i = 1; i < 15; i += 2) {
            photos[i] = null;
        }
        Thread.sleep(220); // a cycle runs
        byte[] film = new byte[3 * MB];
        System.out.println("The film fits.");
    }
}
