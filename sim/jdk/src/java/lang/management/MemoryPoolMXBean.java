package java.lang.management;

import java.util.LinkedList;

public final class MemoryPoolMXBean implements PlatformManagedObject {
    private final String name;

    MemoryPoolMXBean(String name) { this.name = name; }

    public String getName() { return name; }
    public boolean isValid() { return true; }
    public MemoryUsage getUsage() { return ManagementFactory.usage(name, 0); }
    public MemoryUsage getPeakUsage() { return ManagementFactory.usage(name, 4); }
    public MemoryUsage getCollectionUsage() { return getType() == MemoryType.HEAP ? ManagementFactory.usage(name, 8) : null; }
    public MemoryType getType() { return ManagementFactory.figure(name, 9) < 0 ? MemoryType.NON_HEAP : MemoryType.HEAP; }

    public String[] getMemoryManagerNames() {
        LinkedList<String> names = new LinkedList<String>();
        for (String collector : ManagementFactory.list("collectors")) if (ManagementFactory.list(collector).contains(name)) names.push(collector);
        if (names.isEmpty()) names.add(name.startsWith("Code") ? "CodeCacheManager" : "Metaspace Manager");
        return names.toArray(new String[0]);
    }
}
