public class Hoard {
    static final int MB = 1024 * 1024;

    public static void main(String[] args) {
        byte[][] cellar = new byte[10][];
        for (int i = 0; i < cellar.length; i++) {
            byte[] crate = new byte[2 * MB];
            cellar[i] = crate;
        }
    }
}
