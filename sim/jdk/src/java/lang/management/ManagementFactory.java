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

    static MemoryUsage usage(String pool, int at) { return new MemoryUsage(figure(pool, at), figure(pool, at + 1), figure(pool, at + 2), figure(pool, at + 3)); }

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

    public static <T extends PlatformManagedObject> List<T> getPlatformMXBeans(Class<T> type) {
        List<Object> all = new ArrayList<Object>(getMemoryPoolMXBeans());
        all.addAll(getGarbageCollectorMXBeans());
        Collections.addAll(all, new BufferPoolMXBean("mapped"), getMemoryMXBean(), getRuntimeMXBean()); // since 9
        Collections.addAll(all, new BufferPoolMXBean("direct"));
        Collections.addAll(all, new BufferPoolMXBean("mapped"), getMemoryMXBean(), getRuntimeMXBean()); // until 8
        List<T> beans = new ArrayList<T>();
        for (Object bean : all) if (type.isInstance(bean)) beans.add(type.cast(bean));
        return beans;
    }
}
