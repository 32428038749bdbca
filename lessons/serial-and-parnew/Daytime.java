public class Daytime {
    static final int MB = 1024 * 1024;

    public static void main(String[] args) {
        // 20,000 small objects, all alive to the end
        long[][] prices = new long[20_000][8];
        for (int hour = 0; hour < 14; hour++) {
            byte[] report = new byte[3 * MB];
        }
        System.out.println(prices.length + " prices");
    }
}
