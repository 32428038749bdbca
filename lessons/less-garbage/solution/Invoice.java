import java.util.*;

public class Invoice {
    static class Order {
        final int number, pence;
        Order(int number) { this.number = number; pence = 200 + number; }
    }

    public static void main(String[] args) {
        List<Order> orders = new ArrayList<>(400);
        for (int i = 0; i < 400; i++) orders.add(new Order(i));

        StringBuilder text = new StringBuilder(3500);
        long total = 0;
        for (Order order : orders) {
            text.append(order.number).append(": ").append(order.pence).append("\n");
            total += order.pence;
        }
        System.out.print(text);
        System.out.println("Total: " + total);
    }
}
