public class Catalogue {
    static final int KB = 1024;
    static Object[] orders = new Object[500_000];
    static byte[][] photos = new byte[224][];
    static byte[] page;

    public static void main(String[] args) {
        for (int i = 0; i < photos.length; i++)
            photos[i] = new byte[63 * KB];
        // Orders all along the list are for one best seller.
        for (int i = 0; i < orders.length; i += 128)
            orders[i] = photos[96];
        // Of each 16 photos, only so many stay on sale.
        int[] onSale = {16, 10, 16, 4, 16, 16, 1, 16, 12, 16, 6, 16, 8, 16};
        for (int i = 0; i < photos.length; i++)
            if (i % 16 >= onSale[i / 16]) photos[i] = null;
        byte[] banner = new byte[1024 * KB];
        for (int i = 0; i < 250; i++)
            page = new byte[200 * KB];
        System.out.println("open, with a banner of " + banner.length);
    }
}
