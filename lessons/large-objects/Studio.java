public class Studio {
    static final int MB = 1024 * 1024;

    public static void main(String[] args) {
        byte[] photo = new byte[5 * MB];
        System.out.println("Photo opened");
        byte[] poster = new byte[4 * MB];
        System.out.println("Poster drawn");
    }
}
