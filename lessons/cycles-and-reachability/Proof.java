public class Proof {
    static class Person {
        Person friend;
        byte[] photo = new byte[2 * 1024 * 1024];
    }

    public static void main(String[] args) {
        Person ann = new Person();
        Person bob = new Person();
        ann.friend = bob; bob.friend = ann;
        ann = null; bob = null;
        System.gc();
        System.out.println("Done");
    }
}
