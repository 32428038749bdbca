package java.lang;

/** The virtual machine makes these, and keeps a class's static fields behind the fields below. */
public final class Class<T> implements java.io.Serializable {
    private String name;

    // Room for what a real JVM caches here, so that the object has its real size.
    private long room0, room1, room2, room3, room4, room5, room6, room7, room8, room9;
    private long room10, room11; // since 9

    private Class() {}

    public String getName() {
        if (name == null) name = binaryName().intern();
        return name;
    }

    private native String binaryName();
    public native String getSimpleName();
    public native Class<? super T> getSuperclass();
    public native Class<?> getComponentType();
    public native boolean desiredAssertionStatus();
    public native boolean isInterface();
    public native boolean isPrimitive();
    public native boolean isAssignableFrom(Class<?> other);

    public boolean isInstance(Object object) { return object != null && isAssignableFrom(object.getClass()); }
    public boolean isArray() { return getComponentType() != null; }
    public boolean isAnonymousClass() { return getSimpleName().isEmpty(); }
    public boolean isEnum() { return (Object) getSuperclass() == Enum.class; }
    public boolean isRecord() { return (Object) getSuperclass() == Record.class; } // since 16
    public String getTypeName() { return isArray() ? getComponentType().getTypeName() + "[]" : getName(); } // since 8
    public String toString() { return (isInterface() ? "interface " : isPrimitive() ? "" : "class ") + getName(); }

    public T cast(Object object) {
        if (object != null && !isInstance(object)) {
            throw new ClassCastException("Cannot cast " + object.getClass().getName() + " to " + getName());
        }
        return (T) object;
    }
}
