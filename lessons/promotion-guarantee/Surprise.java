public class Surprise {
    static final int MB = 1024 * 1024;

    public static void main(String[] args) {
        byte[] archive = new byte[17 * MB / 2];
        archive = null;
        byte[] sofa = new byte[3 * MB];
        byte[] bed = new byte[3 * MB];
        byte[] table = new byte[3 * MB];
        System.out.println("moved in");
    }
}
