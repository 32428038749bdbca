package java.nio.charset;

public final class Charset {
    private final String name;

    Charset(String name) { this.name = name; }

    public static Charset defaultCharset() { return StandardCharsets.UTF_8; }
    public String name() { return name; }
    public String displayName() { return name; }
    public String toString() { return name; }

    public static Charset forName(String name) {
        switch (name.toUpperCase().replace("-", "").replace("_", "")) {
            case "UTF8": return StandardCharsets.UTF_8;
            case "UTF16": case "UNICODE": return StandardCharsets.UTF_16;
            case "UTF16BE": return StandardCharsets.UTF_16BE;
            case "UTF16LE": return StandardCharsets.UTF_16LE;
            case "ISO88591": case "LATIN1": return StandardCharsets.ISO_8859_1;
            case "USASCII": case "ASCII": return StandardCharsets.US_ASCII;
            case "GBK": case "GB2312": case "GB18030": case "BIG5": throw new UnsupportedOperationException("the charset " + name + " is not in HeapLab's library");
            default: throw new UnsupportedCharsetException(name);
        }
    }
}
