package java.lang;

public class Object {
    public Object() {}

    public final native Class<?> getClass();
    public native int hashCode();
    public boolean equals(Object other) { return this == other; }
    public String toString() { return getClass().getName() + "@" + Integer.toHexString(hashCode()); }

    public final native void notify();
    public final native void notifyAll();
    public final void wait() throws InterruptedException { wait(0, 0); }
    public final void wait(long millis) throws InterruptedException { wait(millis, 0); }

    public final void wait(long millis, int nanos) throws InterruptedException {
        Thread.checkTimeout(millis, nanos);
        Vm.await(this, millis, nanos);
        if (Thread.interrupted()) throw new InterruptedException();
    }

    protected void finalize() throws Throwable {}

    protected Object clone() throws CloneNotSupportedException {
        if (!(this instanceof Cloneable)) throw new CloneNotSupportedException(getClass().getName());
        Object copy = Vm.copy(this);
        Vm.register(copy);
        return copy;
    }
}
