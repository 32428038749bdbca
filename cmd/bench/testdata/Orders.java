import java.util.*;

/** Makes objects, lists and strings, of which the last few thousand stay. */
public class Orders {
    static class Item {
        final int price, count;
        Item(int price, int count) { this.price = price; this.count = count; }
    }

    static class Order {
        final List<Item> items = new ArrayList<>();
        String name;
    }

    public static void main(String[] args) {
        Order[] recent = new Order[5000];
        for (int n = 0; n < 260_000; n++) {
            Order order = new Order();
            for (int i = 0; i < 8; i++) order.items.add(new Item(n + i, i));
            order.name = "order " + n;
            recent[n % recent.length] = order;
        }
        System.out.println("done");
    }
}
