package java.util.function;

public interface IntPredicate { // since 8
    boolean test(int argument);
}
