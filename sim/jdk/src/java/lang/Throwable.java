package java.lang;

import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;

/** The virtual machine makes its own exceptions without a constructor, so every field has a meaning when zero. */
public class Throwable implements java.io.Serializable {
    private Object backtrace;
    private String detailMessage;
    private Throwable cause = this; // itself until a cause is set
    private StackTraceElement[] stackTrace; // made from the backtrace when first asked for
    private List<Throwable> suppressedExceptions;
    private int depth; // since 9

    public Throwable() { fillInStackTrace(); }

    public Throwable(String message) {
        fillInStackTrace();
        detailMessage = message;
    }

    public Throwable(String message, Throwable cause) { this(message, cause, true, true); }
    public Throwable(Throwable cause) { this(cause == null ? null : cause.toString(), cause, true, true); }

    protected Throwable(String message, Throwable cause, boolean suppression, boolean trace) {
        if (trace) fillInStackTrace();
        if (!suppression) suppressedExceptions = java.util.Collections.<Throwable>emptyList();
        detailMessage = message;
        this.cause = cause;
    }

    public String getMessage() { return detailMessage; }
    public String getLocalizedMessage() { return getMessage(); }
    public Throwable getCause() { return cause == this ? null : cause; }

    public Throwable initCause(Throwable cause) {
        if (this.cause != this) {
            throw new IllegalStateException("Can't overwrite cause with " + (cause == null ? "a null" : cause), this);
        }
        if (cause == this) throw new IllegalArgumentException("Self-causation not permitted", this);
        this.cause = cause;
        return this;
    }

    public String toString() {
        String message = getLocalizedMessage();
        return message == null ? getClass().getName() : getClass().getName() + ": " + message;
    }

    public final void addSuppressed(Throwable other) {
        if (other == this) throw new IllegalArgumentException("Self-suppression not permitted", other);
        if (other == null) throw new NullPointerException("Cannot suppress a null exception.");
        if (suppressedExceptions == null) suppressedExceptions = new ArrayList<Throwable>(1);
        if (suppressedExceptions instanceof ArrayList) suppressedExceptions.add(other);
    }

    public final Throwable[] getSuppressed() {
        Throwable[] none = new Throwable[0];
        return suppressedExceptions == null ? none : suppressedExceptions.toArray(none);
    }

    public Throwable fillInStackTrace() {
        backtrace = capture();
        stackTrace = null;
        return this;
    }

    private native Object capture();
    public StackTraceElement[] getStackTrace() { return frames().clone(); }
    public void setStackTrace(StackTraceElement[] frames) { stackTrace = frames.clone(); }

    private StackTraceElement[] frames() {
        if (stackTrace == null) stackTrace = StackTraceElement.of(backtrace);
        return stackTrace;
    }

    public void printStackTrace() { printStackTrace(System.err); }
    public void printStackTrace(java.io.PrintWriter out) { print(out, "", "", new StackTraceElement[0], new Throwable[0]); }
    public void printStackTrace(PrintStream out) { print(out, "", "", new StackTraceElement[0], new Throwable[0]); }

    /** Prints this link of a chain, leaving out the frames that it shares with the link before. */
    private void print(Object out, String indent, String caption, StackTraceElement[] outer, Throwable[] above) {
        Throwable[] chain = new Throwable[above.length + 1];
        for (int i = 0; i < above.length; i++) {
            if (above[i] == this) {
                println(out, "\t[CIRCULAR REFERENCE:" + this + "]"); // until 7
                println(out, indent + caption + "[CIRCULAR REFERENCE: " + this + "]"); // since 8
                return;
            }
            chain[i] = above[i];
        }
        chain[above.length] = this;

        StackTraceElement[] frames = frames();
        int own = frames.length;
        for (int i = outer.length; own > 0 && i > 0 && frames[own - 1].equals(outer[i - 1]); i--) own--;
        println(out, indent + caption + this);
        for (int i = 0; i < own; i++) println(out, indent + "\tat " + frames[i]);
        if (own < frames.length) println(out, indent + "\t... " + (frames.length - own) + " more");

        for (Throwable suppressed : getSuppressed()) suppressed.print(out, indent + "\t", "Suppressed: ", frames, chain);
        Throwable next = getCause();
        if (next != null) next.print(out, indent, "Caused by: ", frames, chain);
    }

    private static void println(Object out, String line) {
        if (out instanceof PrintStream) ((PrintStream) out).println(line);
        else ((java.io.PrintWriter) out).println(line);
    }
}
