package sun.misc;

public final class VM {
    private VM() {}

    public static long maxDirectMemory() { return givenLimit() >= 0 ? givenLimit() : Runtime.getRuntime().maxMemory(); }

    private static native long givenLimit();
}
