import java.lang.ref.SoftReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;

public class Areas {
    public static class Plugin {
        static byte[] table = new byte[64 * 1024];
    }

    static class Isolated extends URLClassLoader {
        Isolated() { super(new URL[] {Areas.class.getResource("/")}, null); }
    }

    static Class<?> load() throws Exception { return new Isolated().loadClass("Areas$Plugin"); }

    public static void main(String[] args) throws Exception {
        Object instance = load().newInstance();
        Class<?> type = load();
        ClassLoader loader = load().getClassLoader();
        Object soft = new SoftReference<Object>(load());
        for (int i = 0; i < 6; i++) load();

        String literal = "tea";
        String copy = new String(literal);
        String same = copy.intern();
        ("k" + (literal.length() + 4)).intern();

        ByteBuffer kept = ByteBuffer.allocateDirect(2 << 20);
        ByteBuffer.allocateDirect(2 << 20);
        ByteBuffer.allocateDirect(2 << 20);
        System.out.println(same);
    }
}
