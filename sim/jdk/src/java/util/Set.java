package java.util;

public interface Set<E> extends Collection<E> {
    @SafeVarargs // since 9
    static <E> Set<E> of(E... elements) { // since 9
        Set<E> set = new HashSet<E>();
        for (E element : elements) {
            if (!set.add(Objects.<E>requireNonNull(element))) throw new IllegalArgumentException("duplicate element: " + element);
        }
        return Collections.<E>unmodifiableSet(set);
    }

    static <E> Set<E> copyOf(Collection<? extends E> others) { return Collections.unmodifiableSet(new HashSet<E>(others)); } // since 10
}
