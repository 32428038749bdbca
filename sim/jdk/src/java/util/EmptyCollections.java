package java.util;

/** Collections inherits these, so that they are made only for a program that names them. */
interface EmptyCollections {
    List EMPTY_LIST = Collections.emptyList();
    Set EMPTY_SET = Collections.emptySet();
    Map EMPTY_MAP = Collections.emptyMap();
}
