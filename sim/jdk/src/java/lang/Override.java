package java.lang;

@java.lang.annotation.Target(java.lang.annotation.ElementType.METHOD)
public @interface Override {}
