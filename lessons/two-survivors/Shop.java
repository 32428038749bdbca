public class Shop {
    static final int KB = 1024;

    public static void main(String[] args) {
        for (int day = 1; day <= 5; day++) {
            byte[] annCart = new byte[720 * KB];
            byte[] session = new byte[160 * KB];
            byte[] bobCart = new byte[720 * KB];
            browse();
            annCart = new byte[760 * KB];
            bobCart = new byte[760 * KB];
            browse();
            annCart = new byte[800 * KB];
            browse();
        }
        System.out.println("Closed");
    }

    static void browse() {
        for (int i = 0; i < 2; i++) {
            byte[] page = new byte[1150 * KB];
        }
    }
}
