import java.lang.management.*;
import java.util.*;

/** What JMX calls each collector's parts, how large they are, and what it counts. */
public class Beans {
    public static void main(String[] args) {
        System.out.println(ManagementFactory.getRuntimeMXBean().getInputArguments().contains("-Xmx64m"));
        MemoryUsage heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage();
        System.out.println(heap.getInit() + " " + heap.getCommitted() + " " + heap.getMax());
        byte[] kept = new byte[3 << 20];
        System.gc();
        Set<String> lines = new TreeSet<>(); // the order of JDK 21's beans depends on their addresses
        for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
            if (pool.getType() != MemoryType.HEAP) continue;
            lines.add(pool.getName() + " max " + pool.getUsage().getMax() + sorted(pool.getMemoryManagerNames())
                    + " holds the array: " + (pool.getUsage().getUsed() > kept.length)
                    + ", after collection: " + (pool.getCollectionUsage().getUsed() > kept.length));
        }
        for (GarbageCollectorMXBean collector : ManagementFactory.getGarbageCollectorMXBeans()) {
            lines.add(collector.getName() + " " + collector.getCollectionCount() + Arrays.toString(collector.getMemoryPoolNames()));
        }
        for (String line : lines) System.out.println(line);
    }

    static Set<String> sorted(String[] names) { return new TreeSet<>(Arrays.asList(names)); }
}
