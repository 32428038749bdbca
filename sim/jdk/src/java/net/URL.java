package java.net;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;

/** Only a name. Nothing can be opened but the program's own class files. */
public final class URL implements java.io.Serializable {
    private final String protocol, path;

    public URL(String text) throws MalformedURLException {
        int colon = text.indexOf(':');
        if (colon <= 0) throw new MalformedURLException("no protocol: " + text);
        protocol = text.substring(0, colon);
        path = text.substring(text.startsWith(":///", colon) ? colon + 3 : colon + 1);
    }

    public String getProtocol() { return protocol; }
    public String getPath() { return path; }
    public String getFile() { return path; }
    public String toExternalForm() { return protocol + ":" + path; }
    public String toString() { return toExternalForm(); }
    public URI toURI() throws URISyntaxException { return new URI(toString()); }
    public boolean equals(Object other) { return other instanceof URL && toString().equals(other.toString()); }
    public int hashCode() { return toString().hashCode(); }

    public InputStream openStream() throws IOException {
        String classPath = ClassLoader.getSystemResource("").path;
        InputStream file = path.startsWith(classPath) ? ClassLoader.getSystemResourceAsStream(path.substring(classPath.length())) : null;
        if (file == null) throw new FileNotFoundException(path + " (No such file or directory)");
        return file;
    }
}
