package java.lang.reflect;

public final class Constructor<T> extends AccessibleObject implements Member {
    Constructor() {}

    public Class<T> getDeclaringClass() { return (Class<T>) declaringClass; }
    public String getName() { return declaringClass.getName(); }
    public int getModifiers() { return modifiers; }
    public boolean isSynthetic() { return isMadeByCompiler(); }
    public Class<?>[] getParameterTypes() { return parameters(); }
    public int getParameterCount() { return types().length - 1; } // since 8
    public String toString() { return describe(getName(), true); }

    public T newInstance(Object... args) throws InstantiationException, IllegalAccessException, InvocationTargetException {
        checkAccess();
        if (declaringClass.isEnum()) throw new IllegalArgumentException("Cannot reflectively create enum objects");
        if (Modifier.isAbstract(declaringClass.getModifiers())) throw new InstantiationException();
        return (T) call(null, args);
    }
}
