import java.util.*;

public class Invoice {
    static class Order {
        final int number, pence;
        Order(int number) { this.number = number; pence = 200 + number; }
    }

    public static void main(String[] args) {
        List<Order> orders = new ArrayList<>();
        for (int i = 0; i < 400; i++) orders.add(new Order(i));

        String text = "";
        Long total = 0L;
        for (Order order : orders) {
            text += order.number + ": " + order.pence + "\n";
            total += order.pence;
        }
        System.out.print(text);
        System.out.println("Total: " + total);
    }
}
