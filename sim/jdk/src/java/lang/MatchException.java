package java.lang;

public final class MatchException extends RuntimeException { // since 21
    public MatchException(String message, Throwable cause) { super(message, cause); }
}
