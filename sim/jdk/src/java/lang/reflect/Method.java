package java.lang.reflect;

public final class Method extends AccessibleObject implements Member {
    Method() {}

    public Class<?> getDeclaringClass() { return declaringClass; }
    public String getName() { return name; }
    public int getModifiers() { return modifiers; }
    public boolean isSynthetic() { return isMadeByCompiler(); }
    public Class<?> getReturnType() { return types()[0]; }
    public Class<?>[] getParameterTypes() { return parameters(); }
    public int getParameterCount() { return types().length - 1; } // since 8
    public String toString() { return describe(nameOf(getReturnType()) + " " + declaringClass.getName() + "." + name, true); }

    public Object invoke(Object receiver, Object... args) throws IllegalAccessException, InvocationTargetException {
        checkAccess();
        if (!Modifier.isStatic(modifiers) && !declaringClass.isAssignableFrom(receiver.getClass())) {
            throw new IllegalArgumentException("object is not an instance of declaring class");
        }
        return call(receiver, args);
    }
}
