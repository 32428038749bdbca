import java.net.URL;
import java.net.URLClassLoader;

public class Redeploy {
    static Object lastVisitor;
    static Class<?> cachedType;

    public static void main(String[] args) throws Exception {
        lastVisitor = deploy().newInstance();
        cachedType = deploy();
        Thread.currentThread().setContextClassLoader(deploy().getClassLoader());
        Thread worker = Thread.currentThread();
        Object current = deploy().newInstance();
        System.out.println("version 4 is serving");
        System.out.println("version 4 is still serving");
    }

    static Class<?> deploy() throws Exception {
        URL[] path = {Redeploy.class.getResource("/")};
        return new URLClassLoader(path, null).loadClass("Redeploy$Shop");
    }

    public static class Shop {
        static byte[] catalog = new byte[1024 * 1024];
    }
}
