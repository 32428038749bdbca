public class Cafe {
    public static void main(String[] args) {
        Table window = new Table();
        byte[] menu = new byte[600 * 1024];
        Table corner = new Table();
        byte[] poster = new byte[500 * 1024];
        System.gc(); // leaves all four in Old

        Order tea = new Order();
        poster = null;
        rush();
        tea = null;
        window.order = new Order();
        rush();
        window = null;
        rush();
        System.out.println("Closed");
    }

    // Makes enough garbage for one young collection.
    static void rush() {
        for (int i = 0; i < 5; i++) {
            byte[] receipt = new byte[700 * 1024];
        }
    }
}

class Table {
    Order order;
}

class Order {
    Order next;
}
