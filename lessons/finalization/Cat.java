public class Cat {
    static Cat basket;
    final byte[] toy = new byte[500 * 1024];

    @Override
    protected void finalize() {
        Thread me = Thread.currentThread();
        System.out.println(me.getName() + ", priority " + me.getPriority());
        basket = this;
    }

    static void adopt() {
        basket = new Cat();
    }

    public static void main(String[] args) throws Exception {
        adopt();
        for (int life = 1; life <= 2; life++) {
            basket = null;
            System.gc();
            Thread.sleep(300);
            System.out.println(basket == null ? "gone" : "still here");
        }
    }
}
