package java.lang.ref;

public class SoftReference<T> extends Reference<T> {
    private long timestamp = clock(); // a collector reads this

    public SoftReference(T referent) { super(referent, null); }
    public SoftReference(T referent, ReferenceQueue<? super T> queue) { super(referent, queue); }

    /** The time of the last collection, in milliseconds. */
    private static native long clock();

    public T get() {
        T referent = super.get();
        if (referent != null) timestamp = clock();
        return referent;
    }
}
