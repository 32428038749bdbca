package java.util.concurrent;

public class Exchanger<V> {
    private Object[] offered; // by the thread that came first, and then for it

    public synchronized V exchange(V mine) throws InterruptedException {
        Object[] slot = offered;
        if (slot != null) { offered = null; slot[1] = mine; notifyAll(); return (V) slot[0]; }
        try {
            for (offered = slot = new Object[] {mine, null}; offered == slot; ) wait();
        } finally {
            if (offered == slot) offered = null;
        }
        return (V) slot[1];
    }
}
