import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;

public class Mended {
    static Map<String, Object> compiled = new HashMap<>();

    public static void main(String[] args) throws Exception {
        InputStream file = Mended.class.getResourceAsStream("Mended$Page.class");
        byte[] code = new byte[file.available()];
        file.read(code);
        for (int edit = 1; edit <= 1300; edit++) {
            Object page = new PageLoader().define(code).newInstance();
            compiled.put("index.jsp", page);
        }
        System.out.println("all edits served");
    }

    public static class Page {}

    // A class cannot be defined twice by one loader, so each edit gets a new one.
    static class PageLoader extends ClassLoader {
        Class<?> define(byte[] code) {
            return defineClass(null, code, 0, code.length);
        }
    }
}
