package java.util.concurrent;

public class CompletionException extends RuntimeException { // since 8
    public CompletionException(Throwable cause) { super(cause); }
    public CompletionException(String message, Throwable cause) { super(message, cause); }
}
