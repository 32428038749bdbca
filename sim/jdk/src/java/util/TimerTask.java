package java.util;

import java.util.concurrent.Future;

public abstract class TimerTask implements Runnable {
    Future<?> plan;
    boolean cancelled;

    protected TimerTask() {}

    public abstract void run();
    public boolean cancel() { cancelled = true; return plan != null && plan.cancel(false); }
}
