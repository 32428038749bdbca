package java.lang.reflect;

/** What fields, methods and constructors have in common. The virtual machine knows a member by its class and an index. */
public class AccessibleObject {
    private static final int SYNTHETIC = 0x1000;

    Class<?> declaringClass;
    int index, modifiers;
    String name;
    private Class<?>[] types; // a field's, or a method's result and then its parameters
    boolean accessible;

    protected AccessibleObject() {}

    /** Class.members. */
    private static AccessibleObject[] membersOf(Class<?> type, String wanted) {
        AccessibleObject[] members = new AccessibleObject[count(type)];
        for (int i = 0; i < members.length; i++) {
            String name = nameAt(type, i);
            boolean isField = i < indexOfCode(type);
            if (wanted != null && !wanted.equals(name) || name.equals("<clinit>") || name.equals("static {}")) continue;
            AccessibleObject member = members[i] = isField ? new Field() : name.equals("<init>") ? new Constructor<Object>() : new Method();
            member.declaringClass = type;
            member.index = i;
            member.name = name.intern();
            member.modifiers = modifiersAt(type, i);
        }
        return members;
    }

    private static native int count(Class<?> type);
    static native int indexOfCode(Class<?> type);
    private static native String nameAt(Class<?> type, int index);
    private static native int modifiersAt(Class<?> type, int index);
    private static native Class<?>[] typesAt(Class<?> type, int index);
    static native Class<?>[] throwsAt(Class<?> type, int index);
    private static native Class<?> caller();
    private static native boolean jdkIsOpen();

    /** Reads a field if there are no values, or else sets it or calls a method. */
    static native Object access(Object receiver, Object[] values, Class<?> type, int index);

    Class<?>[] types() {
        if (types == null) types = typesAt(declaringClass, index);
        return types;
    }

    Class<?>[] parameters() { return java.util.Arrays.copyOfRange(types(), 1, types().length); }
    boolean isMadeByCompiler() { return (modifiers & SYNTHETIC) != 0; }
    public boolean isAccessible() { return accessible; }

    public void setAccessible(boolean flag) {
        if (flag && !isPublic() && !jdkIsOpen() && declaringClass.getName().startsWith("java.")) {
            throw new InaccessibleObjectException("Unable to make " + (this instanceof Field ? "field " : "") + this
                    + " accessible: module java.base does not \"opens " + packageOf(declaringClass) + "\" to unnamed module @"
                    + Integer.toHexString(ClassLoader.getSystemClassLoader().hashCode()));
        }
        accessible = flag;
    }

    private boolean isPublic() { return Modifier.isPublic(modifiers) && Modifier.isPublic(declaringClass.getModifiers()); }
    static String packageOf(Class<?> type) { return type.getName().substring(0, Math.max(0, type.getName().lastIndexOf('.'))); }
    private static String nestOf(Class<?> type) { return (type.getName() + "$").substring(0, (type.getName() + "$").indexOf('$')); }

    /** Two classes share a package only if they also share a loader. */
    void checkAccess() throws IllegalAccessException {
        Class<?> caller = accessible || isPublic() ? null : caller();
        if (caller == null || caller == declaringClass || Modifier.isProtected(modifiers) && declaringClass.isAssignableFrom(caller)) return;
        boolean neighbour = caller.getClassLoader() == declaringClass.getClassLoader() && packageOf(caller).equals(packageOf(declaringClass));
        if (neighbour && !Modifier.isPrivate(modifiers)) return;
        if (neighbour && nestOf(caller).equals(nestOf(declaringClass))) return; // since 11
        String refusal = "Class " + caller.getName() + " can not access a member of class " + declaringClass.getName(); // until 8
        String refusal = caller + " cannot access a member of " + declaringClass; // since 9
        throw new IllegalAccessException(refusal + " with modifiers \"" + Modifier.toString(modifiers) + "\"");
    }

    /** Returns a value in the very wrapper of a type, widened if need be, or this if it is not of that type. */
    Object convert(Object value, Class<?> type) {
        if (!type.isPrimitive()) return value == null || type.isInstance(value) ? value : this;
        if (value instanceof Boolean) return type == boolean.class ? value : this;
        if (value instanceof Character && type == char.class) return value;
        if (value instanceof Character) return convert(Integer.valueOf((Character) value), type);
        Class<?>[] wrappers = {Byte.class, Short.class, Integer.class, Long.class, Float.class, Double.class};
        Class<?>[] numbers = {byte.class, short.class, int.class, long.class, float.class, double.class};
        boolean widens = false;
        for (int i = 0; i < numbers.length; i++) {
            widens |= wrappers[i].isInstance(value);
            if (type == numbers[i] && widens) return wrappers[i].isInstance(value) ? value : widen((Number) value, type);
        }
        return this;
    }

    private static Object widen(Number value, Class<?> type) {
        if (type == short.class) return Short.valueOf(value.shortValue());
        if (type == int.class) return Integer.valueOf(value.intValue());
        if (type == long.class) return Long.valueOf(value.longValue());
        if (type == float.class) return Float.valueOf(value.floatValue());
        return Double.valueOf(value.doubleValue());
    }

    /** Calls a method or a constructor. */
    Object call(Object receiver, Object[] args) throws InvocationTargetException {
        Object[] values = new Object[args == null ? 0 : args.length];
        if (values.length != types().length - 1) {
            throw new IllegalArgumentException("wrong number of arguments"); // until 8
            throw new IllegalArgumentException("wrong number of arguments: " + values.length + " expected: " + (types.length - 1)); // since 9
        }
        for (int i = 0; i < values.length; i++) {
            if ((values[i] = convert(args[i], types[i + 1])) == this && args[i] != this) throw new IllegalArgumentException("argument type mismatch");
        }
        try {
            return access(receiver, values, declaringClass, index);
        } catch (ExceptionInInitializerError ofTheClass) {
            throw ofTheClass;
        } catch (Throwable thrown) {
            throw new InvocationTargetException(thrown);
        }
    }

    static String nameOf(Class<?> type) { return type.isArray() ? nameOf(type.getComponentType()) + "[]" : type.getName(); }

    /** Spells a member as its declaration does, given what comes between the modifiers and the parameters. */
    String describe(String middle, boolean hasParameters) {
        StringBuilder text = new StringBuilder(Modifier.toString(modifiers));
        text.append(text.length() > 0 ? " " : "").append(middle);
        if (!hasParameters) return text.toString();
        text.append('(');
        for (int i = 1; i < types().length; i++) text.append(i > 1 ? "," : "").append(nameOf(types[i]));
        return text.append(')').toString();
    }

    public boolean equals(Object other) {
        return other instanceof AccessibleObject && ((AccessibleObject) other).declaringClass == declaringClass && ((AccessibleObject) other).index == index;
    }

    public int hashCode() { return declaringClass.getName().hashCode() ^ name.hashCode(); }
}
