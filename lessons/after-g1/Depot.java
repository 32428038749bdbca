public class Depot {
    static final int KB = 1024;

    public static void main(String[] args) {
        Shelf shelf = new Shelf();
        Van van = new Van();
        shelf.piano = new byte[7 * KB];
        byte[] sofa = new byte[6 * KB];
        shelf.lamp = new byte[3 * KB];
        wrap();
        byte[] clock = new byte[3 * KB];
        wrap();
        shelf.vase = new byte[3 * KB];
        van.load = shelf.vase;
        wrap();
        System.gc(); // waits for a cycle
    }

    static void wrap() {
        byte[] paper = new byte[5 * KB];
    }
}

class Shelf { byte[] piano, lamp, vase; }
class Van { byte[] load; }
