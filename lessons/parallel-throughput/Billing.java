public class Billing {
    static final int MB = 1024 * 1024;

    public static void main(String[] args) throws InterruptedException {
        byte[][] outbox = new byte[16][];
        for (int customer = 0; customer < 300; customer++) {
            byte[] records = new byte[3 * MB];
            byte[] invoice = new byte[MB];
            outbox[customer % outbox.length] = invoice;
            Thread.sleep(2); // stands for the arithmetic
        }
        System.out.println("300 invoices sent");
    }
}
