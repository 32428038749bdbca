public class Baristas {
    public static void main(String[] args) throws Exception {
        Kettle kettle = new Kettle();
        Thread ann = new Thread(() -> brew(kettle, 2), "ann");
        Thread bob = new Thread(() -> brew(kettle, 5), "bob");
        ann.start();
        bob.start();
        ann.join();
        bob.join();
        System.out.println(kettle.poured + " cups");
    }

    static void brew(Kettle kettle, int cups) {
        kettle.pour(cups);
        try {
            Thread.sleep(10);
        } catch (InterruptedException e) {
            return;
        }
    }
}

class Kettle {
    int poured;

    synchronized void pour(int cups) { poured += cups; }
}
