public class Desk {
    static class Book {}

    static class Shelf {
        Book book = new Book();
    }

    Shelf shelf = new Shelf();
    Book reading;

    public static void main(String[] args) {
        Desk desk = new Desk();
        System.gc();
        System.out.println("marked");
    }
}
