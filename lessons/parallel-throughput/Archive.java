public class Archive {
    static final int MB = 1024 * 1024;

    public static void main(String[] args) {
        long[][] accounts = new long[10_000][8];
        byte[] statements = null;
        for (int month = 0; month < 8; month++) {
            statements = new byte[2 * MB];
            byte[] workings = new byte[3 * MB];
        }
        System.out.println(accounts.length + " accounts archived");
    }
}
