public class Churn {
    static class User { int id; long visits; }

    static void visit(int id) {
        User user = new User();
        user.id = id;
    }

    public static void main(String[] args) {
        for (int i = 0; i < 1000000; i++) visit(i);
    }
}
