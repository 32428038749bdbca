package java.lang;

public @interface Deprecated {
    String since() default ""; // since 9
    boolean forRemoval() default false; // since 9
}
