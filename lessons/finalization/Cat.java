public class Cat {
    static Cat pet;
    final byte[] toy = new byte[500 * 1024];

    @Override
    protected void finalize() {
        Thread me = Thread.currentThread();
        System.out.println(me.getName() + ", priority " + me.getPriority());
        pet = this;
    }

    static void adopt() {
        pet = new Cat();
    }

    public static void main(String[] args) throws Exception {
        adopt();
        for (int life = 1; life <= 2; life++) {
            pet = null;
            System.gc();
            Thread.sleep(300);
            System.out.println(pet == null ? "gone" : "still here");
        }
    }
}
