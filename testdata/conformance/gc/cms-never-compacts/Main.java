public class Main {
    static Object[] kept = new Object[9];

    public static void main(String[] args) {
        for (int i = 0; i < kept.length; i++) kept[i] = new byte[1000000];
        for (int i = 0; i < kept.length; i += 2) kept[i] = null;
        System.gc();
        for (int i = 0; i < 6; i++) {
            kept[0] = null;
            kept[0] = new byte[2500000];
            System.out.println("round " + i);
        }
    }
}
