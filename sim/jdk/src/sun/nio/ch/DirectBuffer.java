package sun.nio.ch;

public interface DirectBuffer {
    long address();
    Object attachment();
    sun.misc.Cleaner cleaner();
}
