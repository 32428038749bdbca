package java.nio;

import sun.misc.Unsafe;

/** Keeps direct buffers within MaxDirectMemorySize. No collector knows of that limit, so it is for this class to ask for one. */
final class Bits {
    static final Unsafe UNSAFE = unsafe();
    private static final long LIMIT = sun.misc.VM.maxDirectMemory();

    static void reserveMemory(int size) { // until 7
        if (tryReserve(size, LIMIT)) return;
        noteShortage(size);
        System.gc();
        if (sleep(100)) Thread.currentThread().interrupt();
        if (!tryReserve(size, LIMIT)) throw new OutOfMemoryError("Direct buffer memory");
    }

    static void reserveMemory(int size) { // since 8
        do {
            if (tryReserve(size, LIMIT)) return;
        } while (handlePending(false));
        noteShortage(size);
        System.gc();
        boolean interrupted = false;
        try {
            for (int millis = 1; !tryReserve(size, LIMIT); ) {
                if (millis > 256) throw new OutOfMemoryError(refusal(size));
                if (handlePending(false)) continue;
                interrupted |= sleep(millis);
                millis *= 2;
            }
        } finally {
            if (interrupted) Thread.currentThread().interrupt();
        }
    }

    private static String refusal(int size) {
        return "Direct buffer memory"; // until 8
        return "Cannot reserve " + size + " bytes of direct buffer memory (allocated: " + reserved() + ", limit: " + LIMIT + ")"; // since 9
    }

    /** Gives the cleaners time to run, and reports whether the thread was interrupted. */
    private static boolean sleep(int millis) {
        try {
            Thread.sleep(millis);
            return false;
        } catch (InterruptedException e) {
            return true;
        }
    }

    static native void unreserve(int size);
    private static native boolean tryReserve(int size, long limit);
    private static native long reserved();
    private static native void noteShortage(int size);
    private static native boolean handlePending(boolean wait);
    private static native Unsafe unsafe();
}
