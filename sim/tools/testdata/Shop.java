import java.util.*;
public class Shop {
    static class Order { byte[] note = new byte[1000]; }
    static final List<Order> kept = new ArrayList<>();
    static final Object till = new Object(), shelf = new Object(), bell = new Object();
    static void both(Object a, Object b) {
        synchronized (a) {
            try { Thread.sleep(50); } catch (InterruptedException e) { }
            synchronized (b) { }
        }
    }
    public static void main(String[] args) throws Exception {
        for (int i = 0; i < 20000; i++) {
            Order order = new Order();
            if (i % 10 == 0) kept.add(order);
        }
        System.gc();
        new Thread("cashier") { public void run() { both(till, shelf); } }.start();
        new Thread("stocker") { public void run() { both(shelf, till); } }.start();
        new Thread("porter") { public void run() { synchronized (bell) { try { bell.wait(); } catch (InterruptedException e) { } } } }.start();
        Thread.sleep(40000);
        System.exit(0);
    }
}
