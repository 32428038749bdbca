package java.lang;

public interface CharSequence {
    int length();
    char charAt(int index);
    CharSequence subSequence(int start, int end);
    String toString();
    default boolean isEmpty() { return length() == 0; } // since 15

    default java.util.stream.IntStream chars() { return java.util.stream.IntStream.range(0, length()).map(this::charAt); } // since 8

    default java.util.stream.IntStream codePoints() { // since 8
        String text = toString();
        return java.util.stream.IntStream.range(0, length()).filter(i -> i == 0 || text.codePointAt(i - 1) <= 0xFFFF).map(text::codePointAt);
    }
}
