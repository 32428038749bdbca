package java.util;

public class EnumSet<E extends Enum<E>> extends TreeSet<E> {
    private final Class<E> type;

    private EnumSet(Class<E> type, Collection<E> members) { this.type = type; addAll(members); }

    public static <E extends Enum<E>> EnumSet<E> noneOf(Class<E> type) { return new EnumSet<E>(type, Collections.<E>emptyList()); }
    public static <E extends Enum<E>> EnumSet<E> allOf(Class<E> type) { return new EnumSet<E>(type, Arrays.asList(type.getEnumConstants())); }
    @SafeVarargs
    public static <E extends Enum<E>> EnumSet<E> of(E first, E... rest) { EnumSet<E> set = new EnumSet<E>(first.getDeclaringClass(), Arrays.asList(rest)); set.add(first); return set; }
    public static <E extends Enum<E>> EnumSet<E> range(E from, E to) { return copyOf(allOf(from.getDeclaringClass()).subSet(from, true, to, true)); }
    public static <E extends Enum<E>> EnumSet<E> complementOf(EnumSet<E> others) { EnumSet<E> set = allOf(others.type); set.removeAll(others); return set; }
    public static <E extends Enum<E>> EnumSet<E> copyOf(Collection<E> all) { return new EnumSet<E>(all instanceof EnumSet ? ((EnumSet<E>) all).type : all.iterator().next().getDeclaringClass(), all); }
}
