public class Barn {
    static final int KB = 1024;

    public static void main(String[] args) {
        byte[][] barn = new byte[30][];
        for (int i = 0; i < barn.length; i++) {
            byte[] bale = new byte[200 * KB];
            barn[i] = bale;
        }
    }
}
