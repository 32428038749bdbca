package java.lang;

public @interface FunctionalInterface { // since 8
}
