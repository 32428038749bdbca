package sun.misc;

import java.net.URL;
import java.net.URLClassLoader;

/** The two loaders that stand between a program and the boot loader. */
public final class Launcher { // until 8
    static final class ExtClassLoader extends URLClassLoader {
        ExtClassLoader() { super(new URL[0], null); }
    }

    static final class AppClassLoader extends URLClassLoader {
        AppClassLoader() { super(new URL[0], new ExtClassLoader()); }

        public URL[] getURLs() { return new URL[] {getResource("")}; }
    }

    public static ClassLoader newClassLoader() { return new AppClassLoader(); }
}
