public class Orders {
    static class Order {
        String depot;
    }

    static Order[] orders = new Order[2000];

    public static void main(String[] args) {
        for (int i = 0; i < orders.length; i++) {
            orders[i] = new Order();
            orders[i].depot = readDepot(i);
        }
        String first = orders[0].depot;
        String fifth = orders[4].depot;
        System.gc();
        int checksum = 0;
        for (Order order : orders) {
            checksum += order.depot.hashCode();
        }
        System.out.println(first.equals(fifth) + " " + checksum);
    }

    // Stands for a file or a database: each call makes a new String.
    static String readDepot(int row) {
        return "North Depot, Harbour Road, bay " + row % 4;
    }
}
