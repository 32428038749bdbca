package java.net;

public final class URI implements java.io.Serializable {
    private final String text;

    public URI(String text) throws URISyntaxException { this.text = text.toString(); }
    private URI(String text, boolean checked) { this.text = text; }

    public static URI create(String text) { return new URI(text.toString(), true); }
    public URL toURL() throws MalformedURLException { return new URL(text); }
    public String getPath() { return text.substring(text.indexOf(':') + 1); }
    public String toString() { return text; }
}
