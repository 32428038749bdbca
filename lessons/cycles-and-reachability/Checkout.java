public class Checkout {
    static class Shop {}
    static class Order { Item item = new Item(); }
    static class Item {}
    static class Note {}

    static Shop shop = new Shop();

    public static void main(String[] args) {
        Order order = new Order();
        greet();
        pay();
    }

    static void greet() {
        Note banner = new Note();
    }

    static void pay() {
        Note receipt = new Note();
        System.gc();
        System.out.println("Paid");
    }
}
