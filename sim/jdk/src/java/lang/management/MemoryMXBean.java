package java.lang.management;

public final class MemoryMXBean implements PlatformManagedObject {
    MemoryMXBean() {}

    public void gc() { System.gc(); }
    public MemoryUsage getNonHeapMemoryUsage() { return ManagementFactory.usage("non-heap", 0); }
    public native int getObjectPendingFinalizationCount();

    public MemoryUsage getHeapMemoryUsage() {
        Runtime heap = Runtime.getRuntime();
        return new MemoryUsage(ManagementFactory.figure("heap", 0), heap.totalMemory() - heap.freeMemory(), heap.totalMemory(), heap.maxMemory());
    }
}
