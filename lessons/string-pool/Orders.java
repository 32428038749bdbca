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
        System.gc();
        System.out.println(orders[1234].depot);
    }

    // Stands for a file or a database: each call makes a new String.
    static String readDepot(int row) {
        return "Northern Distribution Centre, Harbour Road, loading bay " + row % 4;
    }
}
