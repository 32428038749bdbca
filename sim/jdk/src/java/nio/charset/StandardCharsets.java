package java.nio.charset;

public final class StandardCharsets {
    public static final Charset UTF_8 = new Charset("UTF-8"), ISO_8859_1 = new Charset("ISO-8859-1"), US_ASCII = new Charset("US-ASCII");
    public static final Charset UTF_16 = new Charset("UTF-16"), UTF_16BE = new Charset("UTF-16BE"), UTF_16LE = new Charset("UTF-16LE");

    private StandardCharsets() {}
}
