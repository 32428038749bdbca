package java.lang.reflect;

public final class Field extends AccessibleObject implements Member {
    Field() {}

    public Class<?> getDeclaringClass() { return declaringClass; }
    public String getName() { return name; }
    public int getModifiers() { return modifiers; }
    public boolean isSynthetic() { return isMadeByCompiler(); }
    public Class<?> getType() { return types()[0]; }
    public String toString() { return describe(nameOf(getType()) + " " + declaringClass.getName() + "." + name, false); }

    public Object get(Object holder) throws IllegalAccessException {
        check(holder);
        return access(holder, null, declaringClass, index);
    }

    public void set(Object holder, Object value) throws IllegalAccessException {
        check(holder);
        if (Modifier.isFinal(modifiers) && (Modifier.isStatic(modifiers) || !accessible)) throw new IllegalAccessException(cannotSet(value));
        Object converted = convert(value, getType());
        if (converted == this && value != this) throw new IllegalArgumentException(cannotSet(value));
        access(holder, new Object[] {converted}, declaringClass, index);
    }

    private void check(Object holder) throws IllegalAccessException {
        checkAccess();
        if (!Modifier.isStatic(modifiers) && !declaringClass.isAssignableFrom(holder.getClass())) throw new IllegalArgumentException(cannotSet(holder));
    }

    private String cannotSet(Object value) {
        return "Can not set" + (Modifier.isStatic(modifiers) ? " static" : "") + (Modifier.isFinal(modifiers) ? " final " : " ") + getType().getName()
                + " field " + declaringClass.getName() + "." + name + " to " + (value == null ? "null value" : value.getClass().getName());
    }

    private Object get(Object holder, Class<?> type) throws IllegalAccessException {
        Object value = getType().isPrimitive() ? convert(get(holder), type) : this;
        if (value != this) return value;
        throw new IllegalArgumentException("Attempt to get " + getType().getName() + " field \"" + declaringClass.getName() + "." + name
                + "\" with illegal data type conversion to " + type);
    }

    public boolean getBoolean(Object holder) throws IllegalAccessException { return (Boolean) get(holder, boolean.class); }
    public byte getByte(Object holder) throws IllegalAccessException { return (Byte) get(holder, byte.class); }
    public char getChar(Object holder) throws IllegalAccessException { return (Character) get(holder, char.class); }
    public short getShort(Object holder) throws IllegalAccessException { return (Short) get(holder, short.class); }
    public int getInt(Object holder) throws IllegalAccessException { return (Integer) get(holder, int.class); }
    public long getLong(Object holder) throws IllegalAccessException { return (Long) get(holder, long.class); }
    public float getFloat(Object holder) throws IllegalAccessException { return (Float) get(holder, float.class); }
    public double getDouble(Object holder) throws IllegalAccessException { return (Double) get(holder, double.class); }

    public void setBoolean(Object holder, boolean value) throws IllegalAccessException { set(holder, value); }
    public void setByte(Object holder, byte value) throws IllegalAccessException { set(holder, value); }
    public void setChar(Object holder, char value) throws IllegalAccessException { set(holder, value); }
    public void setShort(Object holder, short value) throws IllegalAccessException { set(holder, value); }
    public void setInt(Object holder, int value) throws IllegalAccessException { set(holder, value); }
    public void setLong(Object holder, long value) throws IllegalAccessException { set(holder, value); }
    public void setFloat(Object holder, float value) throws IllegalAccessException { set(holder, value); }
    public void setDouble(Object holder, double value) throws IllegalAccessException { set(holder, value); }
}
