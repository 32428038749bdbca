package java.util;

/** A name only: text is always laid out as in English. */
public final class Locale implements java.io.Serializable {
    public static final Locale ROOT = new Locale(""), ENGLISH = new Locale("en"), US = new Locale("en", "US"), CHINA = new Locale("zh", "CN");
    private final String name;

    private Locale(String language) { name = language; }
    private Locale(String language, String country) { name = language + "_" + country; }

    public static Locale getDefault() { return US; }
    public String toString() { return name; }
}
