public class Tray {
    static final int KB = 1024;

    public static void main(String[] args) throws Exception {
        Thread ann = new Thread(Tray::bake, "ann");
        ann.start();
        ann.join();
        System.out.println("Baked");
    }

    static void bake() {
        byte[] roll = new byte[10 * KB];
        byte[] loaf = new byte[50 * KB];
        byte[] cake = new byte[40 * KB];
        byte[] pie = new byte[13 * KB];
        byte[] bun = new byte[8 * KB];
    }
}
