import java.net.URL;
import java.net.URLClassLoader;

public class Server {
    public static void main(String[] args) throws Exception {
        ClassLoader loader = new WebLoader();
        Class<?> type = loader.loadClass("Server$Shop");
        Object shop = type.newInstance();
        loader = null;
        type = null;
        System.gc();
        System.out.println("collected once");
        shop = null;
        System.gc();
        System.out.println("collected twice");
    }

    public static class Shop {
        static String greeting = "Welcome";
        static byte[] catalog = new byte[2 * 1024 * 1024];
    }

    // With no parent to ask, it defines a Shop class of its own.
    static class WebLoader extends URLClassLoader {
        WebLoader() {
            super(new URL[] {Server.class.getResource("/")}, null);
        }
    }
}
