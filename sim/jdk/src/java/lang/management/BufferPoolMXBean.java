package java.lang.management;

public final class BufferPoolMXBean implements PlatformManagedObject {
    private final String name;

    BufferPoolMXBean(String name) { this.name = name; }

    private long figure(int index) { return name.equals("direct") ? ManagementFactory.figure(name, index) : 0; }
    public String getName() { return name; }
    public long getCount() { return figure(0); }
    public long getTotalCapacity() { return figure(1); }
    public long getMemoryUsed() { return figure(1); }
}
