public class Queue {
    public static void main(String[] args) {
        try {
            System.out.println(count(5000) + " customers");
        } catch (StackOverflowError e) {
            System.out.println("Lost count");
        }
    }

    static int count(int waiting) {
        return waiting == 0 ? 0 : count(waiting - 1) + 1;
    }
}
