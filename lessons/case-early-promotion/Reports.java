public class Reports {
    static final int KB = 1024;

    public static void main(String[] args) {
        byte[][] open = new byte[3][];
        for (int request = 0; request < 150; request++) {
            byte[] report = new byte[600 * KB];
            open[request % open.length] = report;
            byte[] scratch = new byte[500 * KB];
            scratch = null;
        }
        System.out.println("150 reports sent");
    }
}
