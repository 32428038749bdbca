public class Worker {
    static class Session { byte[] data = new byte[1024 * 1024]; }

    public static void main(String[] args) {
        ThreadLocal<Session> key = new ThreadLocal<>();
        key.set(new Session());
        key = null;
        System.gc();
        System.out.println("The thread goes on");
    }
}
