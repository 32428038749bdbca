package java.io;

import java.net.MalformedURLException;
import java.net.URI;
import java.net.URL;

/** Only a path, for a URLClassLoader. There is no file system, and the working folder is the class path. */
public class File implements Serializable {
    public static final String separator = "/";
    public static final char separatorChar = '/';

    private final String path;

    public File(String path) { this.path = path.length() > 1 && path.endsWith("/") ? path.substring(0, path.length() - 1) : path; }
    public File(String parent, String child) { this(parent == null ? child : new File(parent).path + "/" + child); }
    public File(File parent, String child) { this(parent == null ? null : parent.path, child); }
    public File(URI uri) { this(uri.getPath()); }

    public String getPath() { return path; }
    public String getName() { return path.substring(path.lastIndexOf('/') + 1); }
    public String getAbsolutePath() { return path.startsWith("/") ? path : ClassLoader.getSystemResource("").getPath() + path; }
    public URI toURI() { return URI.create("file:" + getAbsolutePath() + (getName().lastIndexOf('.') > 0 || getAbsolutePath().endsWith("/") ? "" : "/")); }
    public URL toURL() throws MalformedURLException { return toURI().toURL(); }
    public String toString() { return path; }
}
