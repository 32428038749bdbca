import java.io.InputStream;
import java.lang.reflect.*;
import java.util.*;

/** -Dkind=proxy or class, -Dleak=true or false. Prints how many classes it got to define, and what stopped it. */
public class Definer {
    public interface Service { void serve(String request); }

    public static class Counter {
        int x, y, z;
        String label = "hello";

        public int add(int times) {
            for (int i = 0; i < times; i++) x += i * y;
            return x;
        }

        public String toString() { return label + x + y; }
        public void show() { System.out.println("abc" + z); }
    }

    static class Loader extends ClassLoader implements InvocationHandler {
        Object instantiate(byte[] code) throws Exception { return defineClass(null, code, 0, code.length).newInstance(); }
        Object proxy() { return Proxy.newProxyInstance(this, new Class<?>[] {Service.class}, this); }
        public Object invoke(Object proxy, Method method, Object[] args) { return null; }
    }

    public static void main(String[] args) throws Exception {
        InputStream file = Definer.class.getResourceAsStream("Definer$Counter.class");
        byte[] code = new byte[file.available()];
        file.read(code);
        boolean proxies = "proxy".equals(System.getProperty("kind")), leak = "true".equals(System.getProperty("leak"));
        List<Object> kept = new ArrayList<Object>();
        int count = 0;
        try {
            for (; count < 3000; count++) {
                Object made = proxies ? new Loader().proxy() : new Loader().instantiate(code);
                if (leak) kept.add(made);
            }
            System.out.println(count + " done");
        } catch (OutOfMemoryError e) {
            kept = null;
            System.out.println(count + " " + e.getMessage());
        }
    }
}
