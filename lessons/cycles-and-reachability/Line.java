public class Line {
    static class Person { Person friend; }

    public static void main(String[] args) {
        Person ann = new Person();
        Person bob = new Person();
        Person cat = new Person();
        ann.friend = bob; bob.friend = cat;
        bob = null; cat = null;
        System.out.println("Your move");
        System.gc();
        System.out.println("Done");
    }
}
