package java.util.concurrent;

import java.util.PriorityQueue;
import jdk.internal.Deadline;

public class DelayQueue<E extends Delayed> extends MonitorQueue<E> {
    public DelayQueue() { super(new PriorityQueue<E>(), Integer.MAX_VALUE); }

    long due(long deadline) { return items.isEmpty() ? deadline : Math.min(deadline, Deadline.after(peek().getDelay(TimeUnit.NANOSECONDS), TimeUnit.NANOSECONDS)); }
    public synchronized E poll() { return items.isEmpty() || peek().getDelay(TimeUnit.NANOSECONDS) > 0 ? null : super.poll(); }
    public synchronized void clear() { items.clear(); }
    public void put(E element) { offer(element); }
}
