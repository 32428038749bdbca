package java.lang;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.net.MalformedURLException;
import java.net.URL;
import java.security.ProtectionDomain;
import java.util.ArrayList;

/**
 * A loader asks its parent first, and defines a class itself only if that fails. The only class files
 * are those of the program's own classes, which can be read as resources and defined any number of times.
 */
public abstract class ClassLoader {
    private static final int BOOT_SLOT = 0, APP_SLOT = 1;
    private static final String CLASS_PATH = "file:/classes/";
    private static ClassLoader system;

    private final ClassLoader parent;
    private final String name;
    private int slot; // the virtual machine's number for this loader, once it has defined a class
    private Class<?> classes; // the newest that it has defined; the virtual machine keeps this chain
    private ArrayList<Class<?>> borrowed; // classes of other loaders that it has answered with

    // Stands for the tables of locks, packages and domains that make up most of a real loader's weight.
    private final long[] tables = new long[122]; // until 7
    private final long[] tables = new long[106]; // since 8 until 8
    private final long[] tables = new long[156]; // since 9

    protected ClassLoader() { this(getSystemClassLoader()); }

    protected ClassLoader(ClassLoader parent) {
        this.parent = parent;
        name = null;
    }

    protected ClassLoader(String name, ClassLoader parent) { // since 9
        this.parent = parent;
        this.name = name;
    }

    public static synchronized ClassLoader getSystemClassLoader() {
        if (system == null) {
            system = sun.misc.Launcher.newClassLoader(); // until 8
            system = jdk.internal.loader.ClassLoaders.newClassLoader(); // since 9
            system.slot = APP_SLOT;
        }
        return system;
    }

    public static ClassLoader getPlatformClassLoader() { return getSystemClassLoader().parent; } // since 9
    public final ClassLoader getParent() { return parent; }
    public String getName() { return name; } // since 9
    protected Object getClassLoadingLock(String name) { return this; }
    protected static boolean registerAsParallelCapable() { return true; }

    public Class<?> loadClass(String name) throws ClassNotFoundException { return loadClass(name, false); }

    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> found = findLoadedClass(name);
        try {
            if (found == null) found = parent == null ? builtIn(name, true, true) : parent.loadClass(name, false);
        } catch (ClassNotFoundException notTheParents) {
            // Then it is this loader's turn.
        }
        if (found == null && slot == APP_SLOT) found = builtIn(name, false, true);
        return found != null ? found : findClass(name);
    }

    protected Class<?> findClass(String name) throws ClassNotFoundException { throw new ClassNotFoundException(name); }
    protected final Class<?> findSystemClass(String name) throws ClassNotFoundException { return getSystemClassLoader().loadClass(name); }
    protected final void resolveClass(Class<?> type) { type.getName(); }

    protected final Class<?> findLoadedClass(String name) {
        for (Class<?> own = classes; own != null; own = own.nextOfLoader) {
            if (own.getName().equals(name)) return own;
        }
        for (int i = 0; borrowed != null && i < borrowed.size(); i++) {
            if (borrowed.get(i).getName().equals(name)) return borrowed.get(i);
        }
        return slot == APP_SLOT ? builtIn(name, false, false) : null;
    }

    /** How the virtual machine gets a class: it asks a loader once for each name, and remembers the answer. */
    static Class<?> ask(ClassLoader loader, String name) throws ClassNotFoundException {
        Class<?> answer = loader == null ? builtIn(name, true, true) : loader.findLoadedClass(name);
        if (answer == null && loader != null) {
            answer = loader.loadClass(name);
            if (answer != null && answer.classLoader != loader && loader.slot != APP_SLOT) {
                if (loader.borrowed == null) loader.borrowed = new ArrayList<Class<?>>(2);
                loader.borrowed.add(answer);
            }
        }
        if (answer == null || !answer.getName().equals(name)) throw new ClassNotFoundException(name);
        return answer;
    }

    /** The virtual machine calls this before a class's code first runs. */
    private static void link(Class<?> type) {
        for (String name : references(type)) {
            try {
                bind(type.classLoader.slot, ask(type.classLoader, name));
            } catch (ClassNotFoundException unknown) {
                // The code may never get to use it.
            }
        }
    }

    private static int slotOf(ClassLoader loader) {
        if (loader == null) return BOOT_SLOT;
        if (loader.slot == BOOT_SLOT && system != null && loader == system.parent) return APP_SLOT;
        if (loader.slot == BOOT_SLOT) loader.slot = enlist(loader, slotOf(loader.parent));
        return loader.slot;
    }

    protected final Class<?> defineClass(byte[] bytes, int from, int length) { return defineClass(null, bytes, from, length, null); }
    protected final Class<?> defineClass(String name, byte[] bytes, int from, int length) { return defineClass(name, bytes, from, length, null); }

    protected final Class<?> defineClass(String name, byte[] bytes, int from, int length, ProtectionDomain domain) {
        if (name != null && name.startsWith("java.")) throw new SecurityException("Prohibited package name: " + name.substring(0, name.lastIndexOf('.')));
        String own = nameIn(bytes, from, length, name);
        String[] supertypes = supertypes(own);
        if (supertypes == null) throw new ClassFormatError("Unknown constant tag in class file " + own);
        if (name != null && !name.equals(own)) throw new NoClassDefFoundError(slashed(name) + " (wrong name: " + slashed(own) + ")");
        if (findLoadedClass(own) != null) throw new LinkageError(duplicate(own));
        for (String supertype : supertypes) {
            try {
                bind(slotOf(this), ask(this, supertype));
            } catch (ClassNotFoundException e) {
                throw (Error) new NoClassDefFoundError(slashed(supertype)).initCause(e);
            }
        }
        URL location = domain == null || domain.getCodeSource() == null ? null : domain.getCodeSource().getLocation();
        return defineClass1(slot, own, location == null ? "__JVM_DefineClass__" : location.toString(), this);
    }

    private static String slashed(String name) { return name.replace('.', '/'); }

    private String duplicate(String name) {
        return "loader (instance of  " + slashed(getClass().getName()) + "): attempted  duplicate class definition for name: \"" + slashed(name) + "\""; // until 8
        return "loader " + getClass().getName() + " @" + Integer.toHexString(hashCode()) + " attempted duplicate class definition for " + name + "."; // since 9
    }

    /** One of HeapLab's class files begins with the magic number, the version, and the name's length and characters. */
    private static String nameIn(byte[] bytes, int from, int length, String expected) {
        if (from < 0 || length < 0 || length > bytes.length - from) throw new ArrayIndexOutOfBoundsException();
        if (length < 10) throw new ClassFormatError("Truncated class file");
        long magic = (long) charAt(bytes, from) << 16 | charAt(bytes, from + 2);
        if (magic != 0xCAFEBABEL) {
            throw new ClassFormatError("Incompatible magic value " + magic + " in class file " + (expected == null ? "<Unknown>" : slashed(expected)));
        }
        char[] name = new char[charAt(bytes, from + 8)];
        if (length < 10 + 2 * name.length) throw new ClassFormatError("Truncated class file");
        for (int i = 0; i < name.length; i++) name[i] = charAt(bytes, from + 10 + 2 * i);
        return new String(name);
    }

    private static char charAt(byte[] bytes, int at) { return (char) (bytes[at] << 8 | bytes[at + 1] & 0xff); }

    public URL getResource(String name) { return name.isEmpty() || name.equals(".") ? locate("") : read(name) == null ? null : locate(name); }
    public static URL getSystemResource(String name) { return getSystemClassLoader().getResource(name); }
    public static InputStream getSystemResourceAsStream(String name) { return getSystemClassLoader().getResourceAsStream(name); }

    public InputStream getResourceAsStream(String name) {
        byte[] bytes = read(name);
        return bytes == null ? null : new ByteArrayInputStream(bytes);
    }

    private static byte[] read(String file) {
        int end = file.length() - ".class".length();
        return file.endsWith(".class") && file.indexOf('.') == end ? classFile(file.substring(0, end).replace('/', '.')) : null;
    }

    static URL locate(String name) {
        try {
            return new URL(CLASS_PATH + name);
        } catch (MalformedURLException impossible) {
            throw new InternalError();
        }
    }

    private static native int enlist(ClassLoader loader, int parent);
    private static native void bind(int slot, Class<?> answer);
    private static native Class<?> builtIn(String name, boolean ofJdk, boolean load);
    private static native byte[] classFile(String name);
    private static native String[] supertypes(String name);
    private static native String[] references(Class<?> type);

    /** The loader is passed only to keep it alive: defining may collect, and compiled code forgets what it will not use again. */
    private static native Class<?> defineClass1(int slot, String name, String source, ClassLoader loader);
}
