public class Harvest {
    static final int KB = 1024;

    public static void main(String[] args) {
        byte[] apples = new byte[120 * KB];
        byte[] beans = new byte[120 * KB];
        byte[] corn = new byte[120 * KB];
        byte[] dates = new byte[120 * KB];
        byte[] figs = new byte[120 * KB];
        byte[] grapes = new byte[120 * KB];
        byte[] herbs = new byte[120 * KB];
        corn = figs = null;
        System.gc();
        System.out.println("stored");
    }
}
