public class Startup {
    public static void main(String[] args) {
        String made = new String(new char[] {'j', 'a', 'v', 'a'});
        String pooled = made.intern();
        System.out.println(pooled == made);
    }
}
