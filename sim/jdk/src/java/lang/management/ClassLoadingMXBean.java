package java.lang.management;

public final class ClassLoadingMXBean {
    ClassLoadingMXBean() {}

    public long getTotalLoadedClassCount() { return ManagementFactory.figure("classes", 0); }
    public long getUnloadedClassCount() { return ManagementFactory.figure("classes", 1); }
    public int getLoadedClassCount() { return (int) (getTotalLoadedClassCount() - getUnloadedClassCount()); }
}
