public class Chain {
    static class Person { Person friend; }

    public static void main(String[] args) {
        Person ann = new Person();
        Person bob = new Person();
        Person cat = new Person();
        Person dan = new Person();
        ann.friend = bob;
        bob.friend = cat;
        dan.friend = cat;
        bob = null;
        cat = null;
        ann = null;
        System.out.println("Done");
    }
}
