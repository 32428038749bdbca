public class Race {
    public static void main(String[] args) throws Exception {
        Thread ann = new Thread(Race::bake, "ann");
        Thread bob = new Thread(Race::bake, "bob");
        ann.start();
        bob.start();
        ann.join();
        bob.join();
        System.out.println("Baked");
    }

    static void bake() {
        for (int i = 0; i < 5000; i++) {
            byte[] bun = new byte[112];
        }
    }
}
