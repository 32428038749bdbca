import java.io.*;
import java.lang.ref.*;
import java.net.*;

public class Loaders {
    public static class Part {
        public static int made;
        public Part() { made++; }
    }

    public static class Plugin extends Part implements Runnable {
        static byte[] table = new byte[1 << 20];
        static { System.out.println("Plugin initialised"); }

        public void run() {
            Object helper = new Object() {};
            System.out.println("made " + made + ", helper is mine: " + (helper.getClass().getClassLoader() == getClass().getClassLoader()));
        }

        public static Object table() { return table; }
    }

    /** Defines the classes with some prefix itself, before asking its parent. */
    static class ChildFirst extends ClassLoader {
        final String prefix;

        ChildFirst(String prefix) { this.prefix = prefix; }

        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            Class<?> known = findLoadedClass(name);
            return known != null ? known : name.startsWith(prefix) ? define(name, read(name)) : super.loadClass(name, resolve);
        }

        Class<?> define(String name, byte[] bytes) { return defineClass(name, bytes, 0, bytes.length); }
    }

    static byte[] read(String name) {
        try (InputStream in = Loaders.class.getResourceAsStream(name + ".class")) {
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            for (int next; (next = in.read()) != -1; ) out.write(next);
            return out.toByteArray();
        } catch (IOException e) {
            throw new IllegalStateException(e);
        }
    }

    static Class<?> plugin(String prefix) throws Exception { return new ChildFirst(prefix).loadClass("Loaders$Plugin"); }

    public static void main(String[] args) throws Exception {
        for (ClassLoader each = Loaders.class.getClassLoader(); each != null; each = each.getParent()) System.out.println(each.getClass().getName());
        System.out.println(String.class.getClassLoader() + " " + (Thread.currentThread().getContextClassLoader() == ClassLoader.getSystemClassLoader()));
        identities();
        mistakes();
        for (String kept : new String[] {"nothing", "loader", "class", "instance", "array", "table"}) unloading(kept);
    }

    static void identities() throws Exception {
        for (String prefix : new String[] {"Loaders$Plugin", "Loaders$Plugin", "Loaders$P", "Other"}) {
            Object made = plugin(prefix).newInstance();
            ((Runnable) made).run();
            System.out.println(made.getClass() + " " + (made instanceof Plugin) + " " + (made instanceof Part));
        }
        URL[] classPath = {Loaders.class.getProtectionDomain().getCodeSource().getLocation()};
        System.out.println(new URLClassLoader(classPath).loadClass("Loaders$Part") == Part.class);
        try (URLClassLoader isolated = new URLClassLoader(classPath, null)) {
            Class<?> part = Class.forName("Loaders$Part", true, isolated);
            System.out.println((part == Part.class) + " " + part.getField("made").get(null) + " " + (isolated.loadClass("java.lang.String") == String.class));
            Part wrong = (Part) part.newInstance();
        } catch (ClassCastException e) {
            System.out.println(e.getMessage().replaceAll("@[0-9a-f]+", "@"));
        }
    }

    static void mistakes() {
        ChildFirst loader = new ChildFirst("Other");
        byte[] part = read("Loaders$Part");
        loader.define("Loaders$Part", part);
        try { loader.define("Loaders$Part", part); } catch (LinkageError e) { System.out.println(e.getClass()); }
        try { loader.define("Another", part); } catch (NoClassDefFoundError e) { System.out.println(e.getClass()); }
        try { loader.define("Noise", new byte[100]); } catch (ClassFormatError e) { System.out.println(e); }
        try { loader.define("java.lang.Mine", part); } catch (SecurityException e) { System.out.println(e); }
        System.out.println(Loaders.class.getResourceAsStream("Nowhere.class"));
    }

    static Object keep;

    static Reference<?>[] load(String kept) throws Exception {
        Class<?> type = plugin("Loaders$P");
        Object table = type.getMethod("table").invoke(null);
        switch (kept) {
            case "loader": keep = type.getClassLoader(); break;
            case "class": keep = type; break;
            case "instance": keep = type.newInstance(); break;
            case "array": keep = java.lang.reflect.Array.newInstance(type, 0); break;
            case "table": keep = table;
        }
        return new Reference<?>[] {new WeakReference<Object>(type.getClassLoader()), new WeakReference<Object>(type), new WeakReference<Object>(table)};
    }

    static void unloading(String kept) throws Exception {
        Reference<?>[] watched = load(kept);
        for (int round = 0; round < 2; round++, keep = null) {
            System.gc();
            System.out.println("keeping " + (round == 0 ? kept : "nothing") + ": " + (watched[0].get() != null) + " " + (watched[1].get() != null) + " " + (watched[2].get() != null));
        }
    }
}
