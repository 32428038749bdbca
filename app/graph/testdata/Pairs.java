public class Pairs {
    static class Person { Person friend; }

    public static void main(String[] args) {
        Person ann = new Person();
        Person bob = new Person();
        Person cat = new Person();
        Person dan = new Person();
        ann.friend = bob; bob.friend = ann;
        cat.friend = dan; dan.friend = cat;
        dan = null;
        bob = null;
        ann = null;
        System.gc();
        System.out.println("Done");
    }
}
