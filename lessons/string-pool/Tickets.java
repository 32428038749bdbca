public class Tickets {
    public static void main(String[] args) {
        String kept = ticket(1);
        ticket(2);
        ticket(3);
        ticket(4);
        System.gc();
        System.out.println(kept);
    }

    static String ticket(int number) {
        return String.valueOf(7000 + number).intern();
    }
}
