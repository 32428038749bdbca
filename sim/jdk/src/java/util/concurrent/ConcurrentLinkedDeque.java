package java.util.concurrent;

public class ConcurrentLinkedDeque<E> extends MonitorDeque<E> {
    public ConcurrentLinkedDeque() { super(Integer.MAX_VALUE); }
}
