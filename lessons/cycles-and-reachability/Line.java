public class Line {
    static class Person { Person friend; }

    static Person lineUp() {
        Person ann = new Person(), bob = new Person(), cat = new Person();
        ann.friend = bob;
        bob.friend = cat;
        return ann;
    }

    public static void main(String[] args) {
        Person ann = lineUp();
        System.out.println("Your move");
        System.gc();
        System.out.println("Done");
    }
}
