public class Cafe {
    public static void main(String[] args) {
        Order order = new Order();
        order.cups = 3;
        int price = 4;
        int paid = bill(order, price);
        Till.takings = paid;
        System.out.println("Paid " + paid);
    }

    static int bill(Order order, int price) {
        int total = order.cups * price;
        order.cups = 0;
        price = 0;
        Receipt receipt = new Receipt();
        receipt.total = total;
        return total;
    }
}

class Order { int cups; }
class Receipt { int total; }
class Till { static int takings; }
