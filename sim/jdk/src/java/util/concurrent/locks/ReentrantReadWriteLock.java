package java.util.concurrent.locks;

public class ReentrantReadWriteLock implements ReadWriteLock {
    private final WriteLock write = new WriteLock();
    private final ReadLock read = new ReadLock(write);

    public ReentrantReadWriteLock() {}
    public ReentrantReadWriteLock(boolean fair) {}

    public ReadLock readLock() { return read; }
    public WriteLock writeLock() { return write; }
    public int getReadLockCount() { return write.readers; }
    public boolean isWriteLocked() { return write.isLocked(); }

    public static class WriteLock extends ReentrantLock {
        int readers;

        WriteLock() {}

        boolean isFree() { return isHeldByCurrentThread() || !isLocked() && readers == 0; }
    }

    public static class ReadLock extends MonitorLock {
        private final WriteLock write;

        ReadLock(WriteLock write) { super(write.monitor); this.write = write; }

        boolean isFree() { return !write.isLocked() || write.isHeldByCurrentThread(); }
        void take() { write.readers++; }
        public Condition newCondition() { throw new UnsupportedOperationException(); }
        public void unlock() { synchronized (monitor) { if (write.readers == 0) throw new IllegalMonitorStateException(); write.readers--; monitor.notifyAll(); } }
    }
}
