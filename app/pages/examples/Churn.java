// A million small objects, of which few live long.
// Try a smaller and a larger -Xmn, and count the GCs.
public class Churn {
    static class Order {
        long id;
        int[] items = new int[8];
    }

    public static void main(String[] args) {
        Order[] recent = new Order[5000];
        for (int i = 0; i < 500_000; i++) {
            Order order = new Order();
            order.id = i;
            recent[i % recent.length] = order;
        }
        System.out.println("last: " + recent[4999].id);
    }
}
