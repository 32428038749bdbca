package java.lang.management;

import java.util.*;

/** The beans hold no figures: each call asks the VM. */
public class ManagementFactory {
    private ManagementFactory() {}

    /** Returns the lines of a list: "pools", "collectors", "arguments", or a collector's name for the pools that it manages. */
    static List<String> list(String what) { return lines(what).isEmpty() ? Collections.<String>emptyList() : Arrays.asList(lines(what).split("\n")); }
    private static native String lines(String what);

    /** Returns one of the figures of a pool, a collector, "heap", "classes", "threads" or "direct". */
    static native long figure(String of, int index);

    static MemoryUsage usage(String pool) { return new MemoryUsage(figure(pool, 0), figure(pool, 1), figure(pool, 2), figure(pool, 3)); }

    public static MemoryMXBean getMemoryMXBean() { return new MemoryMXBean(); }
    public static RuntimeMXBean getRuntimeMXBean() { return new RuntimeMXBean(); }
    public static ThreadMXBean getThreadMXBean() { return new ThreadMXBean(); }
    public static ClassLoadingMXBean getClassLoadingMXBean() { return new ClassLoadingMXBean(); }
    public static OperatingSystemMXBean getOperatingSystemMXBean() { return new OperatingSystemMXBean(); }
    public static List<MemoryManagerMXBean> getMemoryManagerMXBeans() { return new ArrayList<MemoryManagerMXBean>(getGarbageCollectorMXBeans()); }

    public static List<MemoryPoolMXBean> getMemoryPoolMXBeans() {
        List<MemoryPoolMXBean> beans = new ArrayList<MemoryPoolMXBean>();
        for (String name : list("pools")) beans.add(new MemoryPoolMXBean(name));
        return beans;
    }

    public static List<GarbageCollectorMXBean> getGarbageCollectorMXBeans() {
        List<GarbageCollectorMXBean> beans = new ArrayList<GarbageCollectorMXBean>();
        for (String name : list("collectors")) beans.add(new GarbageCollectorMXBean(name));
        return beans;
    }
}
