package java.lang.management;

public final class MemoryMXBean {
    MemoryMXBean() {}

    public void gc() { System.gc(); }
    public MemoryUsage getNonHeapMemoryUsage() { return ManagementFactory.usage("non-heap"); }
    public native int getObjectPendingFinalizationCount();

    public MemoryUsage getHeapMemoryUsage() {
        Runtime heap = Runtime.getRuntime();
        return new MemoryUsage(ManagementFactory.figure("heap", 0), heap.totalMemory() - heap.freeMemory(), heap.totalMemory(), heap.maxMemory());
    }
}
