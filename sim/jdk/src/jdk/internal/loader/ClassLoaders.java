package jdk.internal.loader;

/** The two loaders that stand between a program and the boot loader. */
public final class ClassLoaders { // since 9
    static final class PlatformClassLoader extends ClassLoader {
        PlatformClassLoader() { super("platform", null); }
    }

    static final class AppClassLoader extends ClassLoader {
        AppClassLoader() { super("app", new PlatformClassLoader()); }
    }

    public static ClassLoader newClassLoader() { return new AppClassLoader(); }
}
