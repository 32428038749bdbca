package java.lang.reflect;

/** The virtual machine makes a subclass for each loader and list of interfaces, whose methods all call dispatch. */
public class Proxy implements java.io.Serializable {
    private static long classes;
    private static java.util.WeakHashMap<ClassLoader, Integer> modules = new java.util.WeakHashMap<>(); // since 9
    private static int moduleCount; // since 9

    protected InvocationHandler h;

    protected Proxy(InvocationHandler handler) { h = handler; }

    public static Object newProxyInstance(ClassLoader loader, Class<?>[] interfaces, InvocationHandler handler) {
        if (handler == null) throw new NullPointerException();
        Proxy proxy = allocate(getProxyClass(loader, interfaces));
        proxy.h = handler;
        return proxy;
    }

    public static synchronized Class<?> getProxyClass(ClassLoader loader, Class<?>... interfaces) {
        interfaces = interfaces.clone();
        String home = null;
        for (int i = 0; i < interfaces.length; i++) {
            check(loader, interfaces, i);
            if (!Modifier.isPublic(interfaces[i].getModifiers())) home = AccessibleObject.packageOf(interfaces[i]);
        }
        int slot = slotOf(loader);
        if (exists(slot, interfaces)) return defineClass0(slot, interfaces, "", "", loader);
        if (home == null) home = packageFor(loader);
        String name = (home.isEmpty() ? "" : home + ".") + "$Proxy" + classes++;
        for (Class<?> each : interfaces) {
            if (Modifier.isPublic(each.getModifiers()) || each.getClassLoader() == loader) continue;
            throw new IllegalAccessError("class " + name + " cannot access its superinterface " + each.getName()); // until 8
            throw new IllegalArgumentException("non-public interface is not defined by the given loader"); // since 9
        }
        String source = loader == null ? "__JVM_DefineClass__" : loader.getClass().getName(); // until 8
        String source = "__dynamic_proxy__"; // since 9
        return defineClass0(slot, interfaces, name, source, loader);
    }

    private static String packageFor(ClassLoader loader) { return "com.sun.proxy"; } // until 8

    private static String packageFor(ClassLoader loader) { // since 9
        if (!modules.containsKey(loader)) modules.put(loader, ++moduleCount);
        return "jdk.proxy" + modules.get(loader);
    }

    private static void check(ClassLoader loader, Class<?>[] interfaces, int i) {
        Class<?> type = interfaces[i], seen = null;
        try {
            seen = Class.forName(type.getName(), false, loader);
        } catch (ClassNotFoundException invisible) {
            // That is one way of not being the same class.
        }
        if (seen != type) throw new IllegalArgumentException(type + " is not visible from class loader"); // until 7
        if (seen != type) throw new IllegalArgumentException(type + " is not visible from class loader: " + loader); // since 8 until 8
        if (seen != type) throw new IllegalArgumentException(type.getName() + " referenced from a method is not visible from class loader: " + loader); // since 9
        if (!type.isInterface()) throw new IllegalArgumentException(type.getName() + " is not an interface");
        while (--i >= 0) {
            if (interfaces[i] == type) throw new IllegalArgumentException("repeated interface: " + type.getName());
        }
    }

    public static boolean isProxyClass(Class<?> type) { return (Object) type.getSuperclass() == Proxy.class; }

    public static InvocationHandler getInvocationHandler(Object proxy) {
        if (!isProxyClass(proxy.getClass())) throw new IllegalArgumentException("not a proxy instance");
        return ((Proxy) proxy).h;
    }

    private static Object dispatch(Proxy proxy, Class<?> declaring, int index, Object[] args) throws Throwable {
        Method method = (Method) members(declaring)[AccessibleObject.indexOfCode(declaring) + index];
        try {
            Object result = proxy.h.invoke(proxy, method, args);
            return method.getReturnType().isPrimitive() ? result : method.getReturnType().cast(result);
        } catch (RuntimeException | Error unchecked) {
            throw unchecked;
        } catch (Throwable checked) {
            for (Class<?> declared : AccessibleObject.throwsAt(declaring, method.index)) {
                if (declared.isInstance(checked)) throw checked;
            }
            throw new UndeclaredThrowableException(checked);
        }
    }

    private static native int slotOf(ClassLoader loader);
    private static native boolean exists(int slot, Class<?>[] interfaces);
    private static native Class<?> defineClass0(int slot, Class<?>[] interfaces, String name, String source, ClassLoader keptAlive);
    private static native Proxy allocate(Class<?> type);
    private static native AccessibleObject[] members(Class<?> type);
}
