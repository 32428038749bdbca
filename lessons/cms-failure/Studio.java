public class Studio {
    static final int MB = 1024 * 1024;

    public static void main(String[] args)
            throws InterruptedException {
        byte[] footage = new byte[5 * MB];
        byte[] poster = null;
        for (int job = 0; job < 6; job++) {
            poster = render();
            Thread.sleep(220); // idle
        }
    }

    // Makes four frames, and keeps the last.
    static byte[] render() {
        byte[] frame = null;
        for (int i = 0; i < 4; i++) {
            frame = new byte[MB];
        }
        return frame;
    }
}
