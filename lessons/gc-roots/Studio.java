public class Studio {
    static class Photo { Photo copyOf; }

    static final Photo LOGO = new Photo();
    static Photo cover;

    static void preview() {
        Photo thumbnail = new Photo();
    }

    static void edit() {
        Photo draft = new Photo();
        preview();
        System.out.println("tidying up");
        System.gc();
    }

    public static void main(String[] args) {
        Photo original = new Photo();
        cover = new Photo();
        Photo print = new Photo();
        print.copyOf = cover;
        print = null;
        edit();
    }
}
