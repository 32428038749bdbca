public class Queue {
    public static void main(String[] args) {
        try {
            int customers = count(5000);
            System.out.println(customers + " customers");
        } catch (StackOverflowError e) {
            System.out.println("Lost count");
        }
    }

    static int count(int waiting) {
        return waiting == 0 ? 0 : count(waiting - 1) + 1;
    }
}
