import java.util.*;

// Run it, then choose "Heap browser" under "More views".
public class Sessions {
    static class Session {
        final String user;
        final byte[] basket = new byte[2000];

        Session(String user) { this.user = user; }
    }

    static final Map<String, Session> active = new HashMap<>();
    static final List<Runnable> onShutdown = new ArrayList<>();

    static void visit(String user) {
        Session session = new Session(user);
        active.put(user, session);
        onShutdown.add(() -> System.out.println("Goodbye, " + session.user));
        active.remove(user);
    }

    public static void main(String[] args) {
        for (int i = 0; ; i++) {
            visit("user" + i);
        }
    }
}
