package java.lang.management;

public class MemoryManagerMXBean implements PlatformManagedObject {
    private final String name;

    MemoryManagerMXBean(String name) { this.name = name; }

    public String getName() { return name; }
    public boolean isValid() { return true; }
    public String[] getMemoryPoolNames() { return ManagementFactory.list(name).toArray(new String[0]); }
}
