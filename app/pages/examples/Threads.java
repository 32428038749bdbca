// Every thread's variables are roots, and a collection
// stops them all, whichever of them asked for it.
public class Threads {
    static byte[] shelf;

    static void bake() {
        for (int i = 0; i < 5; i++) {
            byte[] loaf = new byte[900 * 1024];
            shelf = loaf;
        }
    }

    public static void main(String[] args)
            throws Exception {
        byte[] ledger = new byte[200 * 1024];
        Thread baker = new Thread(Threads::bake, "baker");
        baker.start();
        baker.join();
        System.out.println("sold " + shelf.length);
    }
}
