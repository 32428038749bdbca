public class Office {
    static class Scan implements AutoCloseable {
        final byte[] image = new byte[1200 * 1024];

        void release() throws InterruptedException {
            Thread.sleep(200); // the device is slow
        }

        @Override
        public void close() throws InterruptedException {
            release();
        }
    }

    public static void main(String[] args) throws Exception {
        for (int page = 1; page <= 16; page++) {
            try (Scan scan = new Scan()) {
                scan.image[0] = 1;
            }
        }
        System.out.println("16 pages scanned");
    }
}
