package java.lang;

public final class StringBuilder extends AbstractStringBuilder implements java.io.Serializable, CharSequence {
    public StringBuilder() { super(16, Chars.NARROWEST); }
    public StringBuilder(int capacity) { super(capacity, Chars.NARROWEST); }
    public StringBuilder(CharSequence text) { this(text.toString()); }

    public StringBuilder(String text) {
        super(text.length() + 16, text.coder());
        add(text);
    }

    public StringBuilder append(String text) { add(text); return this; }
    public StringBuilder append(Object object) { add(String.valueOf(object)); return this; }
    public StringBuilder append(boolean b) { add(String.valueOf(b)); return this; }
    public StringBuilder append(char c) { add(c); return this; }
    public StringBuilder append(int number) { add((long) number); return this; }
    public StringBuilder append(long number) { add(number); return this; }
    public StringBuilder append(float number) { add(Float.toString(number)); return this; }
    public StringBuilder append(double number) { add(Double.toString(number)); return this; }
    public StringBuilder append(char[] chars) { return append(chars, 0, chars.length); }
    public StringBuilder append(CharSequence text) { return append(text, 0, text == null ? "null".length() : text.length()); }
    public StringBuilder append(CharSequence text, int start, int end) { add(text, start, end); return this; }
    public StringBuilder appendCodePoint(int codePoint) { return append(Character.toChars(codePoint)); }

    public StringBuilder append(char[] chars, int from, int length) {
        Chars.checkSlice(from, length, chars.length);
        add(chars, Chars.UTF16, from, length);
        return this;
    }

    public StringBuilder insert(int offset, String text) { addAt(offset, text); return this; }
    public StringBuilder insert(int offset, long item) { return insert(offset, String.valueOf(item)); } // also int, char, boolean, float, double, char[], Object
    public StringBuilder delete(int start, int end) { splice(start, end, ""); return this; }
    public StringBuilder deleteCharAt(int index) { return delete(checked(index), index + 1); }
    public StringBuilder reverse() { flip(); return this; }
    public StringBuilder repeat(CharSequence text, int times) { return append(String.valueOf(text).repeat(times)); } // since 21

    public StringBuilder replace(int start, int end, String text) {
        if (start > count) throw new StringIndexOutOfBoundsException("start > length()"); // until 8
        if (start > end) throw new StringIndexOutOfBoundsException("start > end"); // until 8
        splice(start, end, text);
        return this;
    }

    public String toString() { return new String(value, coder(), 0, count); }

    public int compareTo(StringBuilder other) { return toString().compareTo(other.toString()); } // since 11
}
