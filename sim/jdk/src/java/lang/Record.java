package java.lang;

public abstract class Record { // since 16
    protected Record() {}

    public abstract boolean equals(Object other);
    public abstract int hashCode();
    public abstract String toString();
}
