package java.lang.annotation;

public @interface Repeatable { // since 8
    Class<? extends Annotation> value();
}
