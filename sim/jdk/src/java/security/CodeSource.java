package java.security;

import java.net.URL;

public class CodeSource {
    private final URL location;

    public CodeSource(URL location, CodeSigner[] signers) { this.location = location; }

    public final URL getLocation() { return location; }
}
