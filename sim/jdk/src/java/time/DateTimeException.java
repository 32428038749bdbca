package java.time;

public class DateTimeException extends RuntimeException { // since 8
    public DateTimeException(String message) { super(message); }
}
