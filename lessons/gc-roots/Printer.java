public class Printer {
    static class Photo {}

    // What a C library does through JNI.
    static native long newGlobalRef(Object object);
    static native void deleteGlobalRef(long handle);

    public static void main(String[] args) {
        System.loadLibrary("heaplab");
        Photo poster = new Photo();
        long job = newGlobalRef(poster);
        poster = null;
        System.gc();
        long receipt = job;
        job = 0;
        System.gc();
        deleteGlobalRef(receipt);
        System.gc();
        System.gc();
    }
}
