// A shop keeps its latest orders. Each is dropped when a newer one takes its place.
public class Orders {
    static class Product { Product next; }

    static Product catalogue; // many small objects, which take a while to mark
    static byte[][] latest = new byte[500][];
    static byte[] receipt;

    public static void main(String[] args) throws InterruptedException {
        for (int i = 0; i < 40000; i++) {
            Product product = new Product();
            product.next = catalogue;
            catalogue = product;
        }
        for (int i = 0; i < 3600; i++) {
            latest[i % latest.length] = new byte[12 * 1024];
            receipt = new byte[20 * 1024];
            boolean rush = i > 2000 && i < 2900;
            if (!rush && i % 4 == 0) Thread.sleep(3);
        }
    }
}
