package java.lang.management;

public final class OperatingSystemMXBean {
    OperatingSystemMXBean() {}

    public String getName() { return System.getProperty("os.name"); }
    public String getArch() { return System.getProperty("os.arch"); }
    public int getAvailableProcessors() { return Runtime.getRuntime().availableProcessors(); }
}
