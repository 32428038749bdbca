public class Album {
    static final int KB = 1024;

    public static void main(String[] args) {
        byte[][] originals = new byte[4][];
        for (int i = 0; i < originals.length; i++) {
            originals[i] = new byte[1500 * KB];
            for (int edit = 0; edit < 20; edit++) {
                byte[] preview = new byte[800 * KB];
            }
        }
        System.out.println(originals.length + " photos edited");
    }
}
