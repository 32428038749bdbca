package java.lang.ref;

class FinalReference<T> extends Reference<T> {
    FinalReference(T referent, ReferenceQueue<? super T> queue) { super(referent, queue); }
}
