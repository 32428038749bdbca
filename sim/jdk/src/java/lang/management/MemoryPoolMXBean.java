package java.lang.management;

import java.util.LinkedList;

public final class MemoryPoolMXBean {
    private final String name;

    MemoryPoolMXBean(String name) { this.name = name; }

    public String getName() { return name; }
    public boolean isValid() { return true; }
    public MemoryUsage getUsage() { return ManagementFactory.usage(name); }
    public MemoryType getType() { return ManagementFactory.figure(name, 4) == 0 ? MemoryType.NON_HEAP : MemoryType.HEAP; }

    public String[] getMemoryManagerNames() {
        LinkedList<String> names = new LinkedList<String>();
        for (String collector : ManagementFactory.list("collectors")) if (ManagementFactory.list(collector).contains(name)) names.push(collector);
        if (names.isEmpty()) names.add(name.startsWith("Code") ? "CodeCacheManager" : "Metaspace Manager");
        return names.toArray(new String[0]);
    }
}
