public class Counter {
    static class Till { }
    static class Shelf { }

    static void hire(String name, Object first, Object second) {
        Thread worker = new Thread(() -> {
            synchronized (first) {
                nap(50);
                synchronized (second) {
                    System.out.println("done");
                }
            }
        }, name);
        worker.setDaemon(true);
        worker.start();
    }

    static void nap(int millis) {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    public static void main(String[] args) {
        Object till = new Till(), shelf = new Shelf();
        hire("ann", till, shelf);
        hire("bob", shelf, till);
        nap(1000);
        System.out.println("nobody is answering");
    }
}
