public class Fruit {
    public static void main(String[] args) {
        String a = "mango";
        String b = "man" + "go";
        String half = "man";
        String c = half + "go";
        String d = new String("mango");
        System.out.println((a == b) + " " + (a == c) + " " + (a == d));
        d = d.intern();
        System.out.println(a == d);
    }
}
