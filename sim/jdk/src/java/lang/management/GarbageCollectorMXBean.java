package java.lang.management;

public final class GarbageCollectorMXBean extends MemoryManagerMXBean {
    GarbageCollectorMXBean(String name) { super(name); }

    public long getCollectionCount() { return ManagementFactory.figure(getName(), 0); }
    public long getCollectionTime() { return ManagementFactory.figure(getName(), 1); }
}
