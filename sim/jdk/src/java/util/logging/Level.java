package java.util.logging;

public class Level {
    public static final Level SEVERE = new Level("SEVERE", 1000), WARNING = new Level("WARNING", 900), INFO = new Level("INFO", 800), FINE = new Level("FINE", 500);
    private final String name;
    private final int value;

    protected Level(String name, int value) { this.name = name; this.value = value; }

    public final int intValue() { return value; }
    public final String toString() { return name; }
}
