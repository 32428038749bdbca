public class MadeUp {
    public static void main(String[] args) {
        String made = new String(new char[] {'k', 'i', 'w', 'i'});
        String pooled = made.intern();
        System.out.println(pooled == made);
        String late = "kiwi";
        System.out.println(late == made);
    }
}
