package java.io;

public class UncheckedIOException extends RuntimeException { // since 8
    public UncheckedIOException(IOException cause) { super(cause); }
    public UncheckedIOException(String message, IOException cause) { super(message, cause); }
}
