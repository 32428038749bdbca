public class Gallery {
    static class Photo {}
    static class Letter {}
    static class Frame {
        Photo photo;
        Frame next;
    }

    static final Object[] ALBUM = {null, new Letter()};

    public static void main(String[] args) {
        Photo sunset = new Photo();
        ALBUM[0] = sunset;
        Frame wall = new Frame();
        wall.photo = sunset;
        wall.next = new Frame();
        wall.next.photo = sunset;
        Frame broken = new Frame();
        broken.photo = sunset;
        broken = null;
        System.gc();
        System.out.println("closed");
    }
}
