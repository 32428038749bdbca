package java.lang.management;

import java.util.List;

public final class RuntimeMXBean implements PlatformManagedObject {
    RuntimeMXBean() {}

    public List<String> getInputArguments() { return ManagementFactory.list("arguments"); }
    public String getName() { return "1@heaplab"; }
    public long getPid() { return 1; } // since 10
    public long getUptime() { return System.nanoTime() / 1000000; }
    public long getStartTime() { return System.currentTimeMillis() - getUptime(); }
    public String getVmName() { return System.getProperty("java.vm.name"); }
    public String getVmVendor() { return System.getProperty("java.vm.vendor"); }
    public String getVmVersion() { return System.getProperty("java.vm.version"); }
    public String getSpecVersion() { return System.getProperty("java.specification.version"); }
}
