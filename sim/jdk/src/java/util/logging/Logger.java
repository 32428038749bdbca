package java.util.logging;

import java.text.MessageFormat;
import jdk.internal.Civil;

/** Logs to standard error from INFO up, as a JDK does until it is configured. */
public class Logger {
    private final String name;

    private Logger(String name) { this.name = name; }

    public static Logger getLogger(String name) { return new Logger(name); }
    public static Logger getGlobal() { return new Logger("global"); }
    public String getName() { return name; }
    public void severe(String message) { log(Level.SEVERE, message); }
    public void warning(String message) { log(Level.WARNING, message); }
    public void info(String message) { log(Level.INFO, message); }
    public void fine(String message) { log(Level.FINE, message); }
    public void log(Level level, String message, Object argument) { log(level, MessageFormat.format(message, argument)); }
    public void log(Level level, String message, Throwable thrown) { log(level, message); if (level != Level.FINE) thrown.printStackTrace(); }

    public void log(Level level, String message) {
        if (level.intValue() < Level.INFO.intValue()) return;
        for (StackTraceElement caller : new Throwable().getStackTrace()) {
            if (caller.getClassName().equals(Logger.class.getName())) continue;
            String time = new Civil(System.currentTimeMillis()).format("MMM dd, yyyy h:mm:ss a ");
            System.err.println(time + caller.getClassName() + " " + caller.getMethodName() + "\n" + level + ": " + message);
            return;
        }
    }
}
