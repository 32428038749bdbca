package java.net;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.security.ProtectionDomain;
import java.util.Arrays;

/** There is no file system, so every URL is taken to be a folder with the program's own classes. */
public class URLClassLoader extends ClassLoader implements Closeable {
    private URL[] urls;
    private boolean closed;

    public URLClassLoader(URL[] urls) { this(urls, getSystemClassLoader()); }

    public URLClassLoader(URL[] urls, ClassLoader parent) {
        super(parent);
        this.urls = urls.clone();
    }

    public URLClassLoader(String name, URL[] urls, ClassLoader parent) { // since 9
        super(name, parent);
        this.urls = urls.clone();
    }

    public static URLClassLoader newInstance(URL[] urls) { return new URLClassLoader(urls); }
    public static URLClassLoader newInstance(URL[] urls, ClassLoader parent) { return new URLClassLoader(urls, parent); }
    public URL[] getURLs() { return urls.clone(); }
    public void close() throws IOException { closed = true; }

    protected void addURL(URL url) {
        urls = Arrays.copyOf(urls, urls.length + 1);
        urls[urls.length - 1] = url;
    }

    protected Class<?> findClass(String name) throws ClassNotFoundException {
        InputStream file = closed || urls.length == 0 ? null : getSystemResourceAsStream(name.replace('.', '/') + ".class");
        if (file == null) throw new ClassNotFoundException(name);
        try {
            byte[] bytes = new byte[file.available()];
            return defineClass(name, bytes, 0, file.read(bytes), new ProtectionDomain(new CodeSource(urls[0], (CodeSigner[]) null), null));
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }
}
