package java.lang;

import java.io.InputStream;
import java.lang.reflect.*;
import java.net.URL;
import java.security.CodeSource;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.Arrays;

/** The virtual machine makes these, and keeps a class's static fields behind the fields below. */
public final class Class<T> implements java.io.Serializable {
    private String name;
    // The virtual machine sets these two, and only for a loader of the program's own.
    ClassLoader classLoader;
    Class<?> nextOfLoader;
    private AccessibleObject[] members;

    // Room for what a real JVM caches here, so that the object has its real size.
    private long room0, room1, room2, room3, room4, room5, room6, room7;
    private int room8;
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

    public <U> Class<? extends U> asSubclass(Class<U> other) {
        if (!other.isAssignableFrom(this)) throw new ClassCastException(toString());
        return (Class<? extends U>) this;
    }

    public native Class<?>[] getInterfaces();
    public native int getModifiers();
    public String getCanonicalName() { return isAnonymousClass() ? null : isArray() ? getComponentType().getCanonicalName() + "[]" : getName().replace('$', '.'); }

    private native boolean isOfJdk();
    private native Class<?> arrayOf();
    private static native Class<?> caller();
    private static native Object initialize(Class<?> type, Object[] none);

    public ClassLoader getClassLoader() { return classLoader != null || isOfJdk() ? classLoader : ClassLoader.getSystemClassLoader(); }

    public static Class<?> forName(String name) throws ClassNotFoundException {
        Class<?> caller = caller();
        return forName(name, true, caller == null ? ClassLoader.getSystemClassLoader() : caller.getClassLoader());
    }

    public static Class<?> forName(String name, boolean initialize, ClassLoader loader) throws ClassNotFoundException {
        if (name.startsWith("[")) {
            int primitive = name.length() == 2 ? "ZBCSIJFD".indexOf(name.charAt(1)) : -1;
            Class<?>[] primitives = {boolean.class, byte.class, char.class, short.class, int.class, long.class, float.class, double.class};
            if (primitive >= 0) return primitives[primitive].arrayOf();
            boolean named = name.startsWith("[L") && name.endsWith(";");
            return forName(named ? name.substring(2, name.length() - 1) : name.substring(1), false, loader).arrayOf();
        }
        Class<?> found = ClassLoader.ask(loader, name);
        if (initialize) initialize(found, null);
        return found;
    }

    public ProtectionDomain getProtectionDomain() {
        return new ProtectionDomain(isOfJdk() ? null : new CodeSource(ClassLoader.locate(""), (java.security.CodeSigner[]) null), null);
    }

    public URL getResource(String name) { return resources().getResource(resolveName(name)); }
    public InputStream getResourceAsStream(String name) { return resources().getResourceAsStream(resolveName(name)); }
    private ClassLoader resources() { return isOfJdk() ? ClassLoader.getSystemClassLoader() : getClassLoader(); }

    private String resolveName(String name) {
        if (name.startsWith("/")) return name.substring(1);
        return getName().substring(0, getName().lastIndexOf('.') + 1).replace('.', '/') + name;
    }

    public T[] getEnumConstants() { return isEnum() ? (T[]) values(this, null) : null; }
    private static native Object values(Class<?> type, Object[] none);

    public T newInstance() throws InstantiationException, IllegalAccessException {
        try {
            return getDeclaredConstructor().newInstance();
        } catch (NoSuchMethodException e) {
            throw (InstantiationException) new InstantiationException(getName()).initCause(e);
        } catch (InvocationTargetException e) {
            throw Class.<RuntimeException>unchecked(e.getCause());
        }
    }

    private static <E extends Throwable> E unchecked(Throwable thrown) throws E { throw (E) thrown; }

    /** Makes an object for each member, or for each with that name. The places of the others hold null. */
    private static native AccessibleObject[] members(Class<?> type, String name);

    private AccessibleObject[] members(String name) {
        initialize(AccessibleObject.class, null);
        return members(this, name);
    }

    /** For proxies, which hand the same Method to every call. */
    private static AccessibleObject[] membersOf(Class<?> type) {
        if (type.members == null) type.members = type.members(null);
        return type.members;
    }

    /** Lists the members of one kind: all that are declared here, or the public ones, inherited or not. */
    private <M> ArrayList<M> list(Class<M> kind, String name, boolean declared, ArrayList<M> found) {
        for (AccessibleObject member : members(name)) {
            if (!kind.isInstance(member) || !declared && !Modifier.isPublic(((Member) member).getModifiers())) continue;
            if (declared || !isOverridden(member, found)) found.add((M) member);
        }
        if (declared || (Object) kind == Constructor.class) return found;
        if (getSuperclass() != null) getSuperclass().list(kind, name, false, found);
        for (Class<?> implemented : getInterfaces()) implemented.list(kind, name, false, found);
        return found;
    }

    private static boolean isOverridden(Object member, ArrayList<?> found) {
        if (!(member instanceof Method)) return found.contains(member);
        for (Object other : found) {
            Method a = (Method) member, b = (Method) other;
            if (a.getName().equals(b.getName()) && Arrays.equals(a.getParameterTypes(), b.getParameterTypes())) return true;
        }
        return false;
    }

    private <M> ArrayList<M> list(Class<M> kind, String name, boolean declared) { return list(kind, name, declared, new ArrayList<M>()); }

    public Field[] getFields() { return list(Field.class, null, false).toArray(new Field[0]); }
    public Field[] getDeclaredFields() { return list(Field.class, null, true).toArray(new Field[0]); }
    public Method[] getMethods() { return list(Method.class, null, false).toArray(new Method[0]); }
    public Method[] getDeclaredMethods() { return list(Method.class, null, true).toArray(new Method[0]); }
    public Constructor<?>[] getConstructors() { return list(Constructor.class, null, false).toArray(new Constructor<?>[0]); }
    public Constructor<?>[] getDeclaredConstructors() { return list(Constructor.class, null, true).toArray(new Constructor<?>[0]); }

    public Field getField(String name) throws NoSuchFieldException { return field(name, false); }
    public Field getDeclaredField(String name) throws NoSuchFieldException { return field(name, true); }
    public Method getMethod(String name, Class<?>... types) throws NoSuchMethodException { return method(name, types, false); }
    public Method getDeclaredMethod(String name, Class<?>... types) throws NoSuchMethodException { return method(name, types, true); }
    public Constructor<T> getConstructor(Class<?>... types) throws NoSuchMethodException { return constructor(types, false); }
    public Constructor<T> getDeclaredConstructor(Class<?>... types) throws NoSuchMethodException { return constructor(types, true); }

    private Field field(String name, boolean declared) throws NoSuchFieldException {
        for (Field field : list(Field.class, name.toString(), declared)) return field;
        throw new NoSuchFieldException(name);
    }

    private Method method(String name, Class<?>[] types, boolean declared) throws NoSuchMethodException {
        for (Method method : list(Method.class, name.toString(), declared)) {
            if (takes(method.getParameterTypes(), types)) return method;
        }
        throw noSuchMethod(name, types);
    }

    private Constructor<T> constructor(Class<?>[] types, boolean declared) throws NoSuchMethodException {
        for (Constructor<?> constructor : list(Constructor.class, "<init>", declared)) {
            if (takes(constructor.getParameterTypes(), types)) return (Constructor<T>) constructor;
        }
        throw noSuchMethod("<init>", types);
    }

    private static boolean takes(Class<?>[] own, Class<?>[] types) { return types == null ? own.length == 0 : Arrays.equals(own, types); }

    private NoSuchMethodException noSuchMethod(String name, Class<?>[] types) {
        String separator = ", "; // until 8
        String separator = ","; // since 9
        StringBuilder text = new StringBuilder(getName()).append('.').append(name).append('(');
        for (int i = 0; types != null && i < types.length; i++) text.append(i > 0 ? separator : "").append(types[i] == null ? null : types[i].getName());
        return new NoSuchMethodException(text.append(')').toString());
    }
}
