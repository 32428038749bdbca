public class Shop {
    static class Cart {
        byte[] items;
        Cart previous;

        Cart(int kilobytes) {
            items = new byte[kilobytes * 1024];
        }
    }

    static Cart saved;

    public static void main(String[] args) {
        Cart first = new Cart(400);
        Cart second = new Cart(300);
        Cart third = new Cart(400);
        third.previous = first;
        browse();
        second = null;
        Cart cart = new Cart(600);
        browse();
        saved = cart;
        cart = new Cart(200);
        first = third.previous = null;
        System.gc();
        System.out.println("done");
    }

    static void browse() {
        for (int i = 0; i < 5; i++) {
            byte[] page = new byte[700 * 1024];
        }
    }
}
