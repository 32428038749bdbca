package java.lang;

public final class String implements java.io.Serializable, Comparable<String>, CharSequence, StringConstants {
    final char[] value; // until 8
    final byte[] value; // since 9
    private final byte coder; // since 9
    private int hash;
    private int hash32; // until 7
    private boolean hashIsZero; // since 13

    /** Takes over an array that nothing else will change. */
    private String(int coder, Object array) {
        this.value = (char[]) array; // until 8
        this.value = (byte[]) array; // since 9
        this.coder = (byte) coder; // since 9
    }

    /** Makes a string for the caller to fill in. */
    String(int length, int coder) { this(coder, Chars.allocate(length, coder)); }

    /** Copies a range of a string's or a builder's storage. */
    String(Object array, int arrayCoder, int from, int count) {
        this(count, Chars.coderFor(array, arrayCoder, from, count));
        Chars.copy(array, arrayCoder, from, value, coder(), 0, count);
    }

    public String() { this(""); }
    public String(String original) { this(original.coder(), original.value); }
    public String(char[] chars) { this(chars, Chars.UTF16, 0, chars.length); }
    public String(char[] chars, int from, int count) { this(chars, Chars.UTF16, checked(from, count, chars.length), count); }
    public String(byte[] bytes) { this(bytes, 0, bytes.length); }
    public String(byte[] bytes, int from, int count) { this(decode(bytes, checked(from, count, bytes.length), count)); }
    public String(StringBuilder builder) { this(builder.value, builder.coder(), 0, builder.count); }
    public String(StringBuffer buffer) { this(buffer.value, buffer.coder(), 0, buffer.count); }

    private static int checked(int from, int count, int length) {
        Chars.checkSlice(from, count, length);
        return from;
    }

    int coder() { return Chars.UTF16; } // until 8
    int coder() { return coder; } // since 9
    public int length() { return value.length; } // until 8
    public int length() { return value.length >> coder; } // since 9
    public boolean isEmpty() { return value.length == 0; }
    public String toString() { return this; }
    public native String intern();

    public char charAt(int index) {
        if (index >= 0 && index < value.length) return value[index]; // until 8
        if (index >= 0 && index < value.length >> coder) return Chars.get(value, coder, index); // since 9
        throw Chars.badIndex(index, length());
    }

    public int codePointAt(int index) {
        char c = charAt(index);
        boolean pair = Character.isHighSurrogate(c) && index + 1 < length() && Character.isLowSurrogate(charAt(index + 1));
        return pair ? Character.toCodePoint(c, charAt(index + 1)) : c;
    }

    public int codePointCount(int start, int end) {
        int count = 0;
        for (int i = start; i < end; i += Character.charCount(codePointAt(i))) count++;
        return count;
    }

    public void getChars(int start, int end, char[] target, int to) {
        Chars.checkRange(start, end, length());
        Chars.checkSlice(to, end - start, target.length);
        Chars.copy(value, coder(), start, target, Chars.UTF16, to, end - start);
    }

    public char[] toCharArray() {
        char[] chars = new char[length()];
        getChars(0, chars.length, chars, 0);
        return chars;
    }

    // The default charset is UTF-8.
    public native byte[] getBytes();
    private static native String decode(byte[] bytes, int from, int count);

    // Comparing

    public int hashCode() {
        if (hash == 0) hash = Chars.hash(value, coder());
        return hash;
    }

    public boolean equals(Object other) {
        if (this == other) return true;
        if (!(other instanceof String)) return false;
        String that = (String) other;
        int length = length();
        return length == that.length() && Chars.compare(value, coder(), 0, that.value, that.coder(), 0, length) == 0;
    }

    public int compareTo(String other) {
        int excess = length() - other.length();
        int order = Chars.compare(value, coder(), 0, other.value, other.coder(), 0, excess < 0 ? length() : other.length());
        return order != 0 ? order : excess;
    }

    public int compareToIgnoreCase(String other) {
        for (int i = 0; i < length() && i < other.length(); i++) {
            int order = folded(charAt(i)) - folded(other.charAt(i));
            if (order != 0) return order;
        }
        return length() - other.length();
    }

    private static char folded(char c) { return Character.toLowerCase(Character.toUpperCase(c)); }
    public boolean equalsIgnoreCase(String other) { return other != null && compareToIgnoreCase(other) == 0; }
    public boolean contentEquals(CharSequence other) { return equals(other.toString()); }

    public boolean regionMatches(int from, String other, int otherFrom, int count) {
        if (from < 0 || otherFrom < 0 || from > (long) length() - count || otherFrom > (long) other.length() - count) return false;
        return count <= 0 || Chars.compare(value, coder(), from, other.value, other.coder(), otherFrom, count) == 0;
    }

    // Searching

    public boolean startsWith(String prefix) { return startsWith(prefix, 0); }
    public boolean startsWith(String prefix, int from) { return regionMatches(from, prefix, 0, prefix.length()); }
    public boolean endsWith(String suffix) { return startsWith(suffix, length() - suffix.length()); }
    public boolean contains(CharSequence part) { return indexOf(part.toString()) >= 0; }
    public int indexOf(String part) { return indexOf(part, 0); }
    public int indexOf(String part, int from) { return Chars.indexOf(value, coder(), length(), part, from); }
    public int lastIndexOf(String part) { return lastIndexOf(part, length()); }
    public int lastIndexOf(String part, int from) { return Chars.lastIndexOf(value, coder(), length(), part, from); }
    public int indexOf(int c) { return indexOf(c, 0); }
    public int lastIndexOf(int c) { return lastIndexOf(c, length()); }

    public int indexOf(int c, int from) {
        if (from < 0) from = 0;
        return from >= length() ? -1 : Chars.searchChar(value, coder(), from, length() - 1, c);
    }

    public int lastIndexOf(int c, int from) {
        if (from >= length()) from = length() - 1;
        return from < 0 ? -1 : Chars.searchChar(value, coder(), from, 0, c);
    }

    // Making new strings. Where nothing would change, the result is this very object.

    public String substring(int start) { return substring(start, length()); }
    public CharSequence subSequence(int start, int end) { return substring(start, end); }

    public String substring(int start, int end) {
        Chars.checkRange(start, end, length());
        if (end - start == length()) return this;
        if (start == end) return ""; // since 9
        return new String(value, coder(), start, end - start);
    }

    public String concat(String tail) {
        if (tail.isEmpty()) return this;
        String whole = new String(length() + tail.length(), coder() | tail.coder());
        copyTo(whole.value, whole.coder(), 0);
        tail.copyTo(whole.value, whole.coder(), length());
        return whole;
    }

    void copyTo(Object array, int arrayCoder, int at) { Chars.copy(value, coder(), 0, array, arrayCoder, at, length()); }

    public String repeat(int times) { // since 11
        if (times < 0) throw new IllegalArgumentException("count is negative: " + times);
        if (times == 1) return this;
        if (times == 0 || isEmpty()) return "";
        if (times > Integer.MAX_VALUE / value.length) throw new OutOfMemoryError("Required length exceeds implementation limit");
        String whole = new String(length() * times, coder());
        copyTo(whole.value, coder, 0);
        for (long done = value.length; done < whole.value.length; done *= 2) {
            System.arraycopy(whole.value, 0, whole.value, (int) done, (int) Math.min(done, whole.value.length - done));
        }
        return whole;
    }

    public String trim() { return trimmed(true, true, false); }
    public String strip() { return trimmed(true, true, true); } // since 11
    public String stripLeading() { return trimmed(true, false, true); } // since 11
    public String stripTrailing() { return trimmed(false, true, true); } // since 11
    public boolean isBlank() { return strip().isEmpty(); } // since 11

    private String trimmed(boolean leading, boolean trailing, boolean unicode) {
        int start = 0;
        int end = length();
        while (leading && start < end && isSpace(charAt(start), unicode)) start++;
        while (trailing && start < end && isSpace(charAt(end - 1), unicode)) end--;
        return substring(start, end);
    }

    private static boolean isSpace(char c, boolean unicode) { return unicode ? Character.isWhitespace(c) : c <= ' '; }

    public native String toUpperCase();
    public native String toLowerCase();
    public native String replace(char old, char replacement);
    public String replace(CharSequence old, CharSequence replacement) { return substitute(old.toString(), replacement.toString()); }
    private native String substitute(String old, String replacement);

    public boolean matches(String regex) { return Regex.matches(regex, this); }
    public String replaceAll(String regex, String replacement) { return Regex.replace(regex, this, replacement, -1); }
    public String replaceFirst(String regex, String replacement) { return Regex.replace(regex, this, replacement, 1); }
    public String[] split(String regex) { return split(regex, 0); }
    public String[] split(String regex, int limit) { return Regex.split(regex, this, limit); }

    public static String format(String format, Object... args) { return new java.util.Formatter().format(format, args).toString(); }
    public String formatted(Object... args) { return format(this, args); } // since 15

    public static String join(CharSequence separator, CharSequence... parts) { // since 8
        return join(separator, java.util.Arrays.<CharSequence>asList(parts));
    }

    public static String join(CharSequence separator, Iterable<? extends CharSequence> parts) { // since 8
        java.util.StringJoiner joiner = new java.util.StringJoiner(separator);
        for (CharSequence part : parts) joiner.add(part);
        return joiner.toString();
    }

    public static String valueOf(Object object) { return object == null ? "null" : object.toString(); }
    public static String valueOf(char[] chars) { return new String(chars); }
    public static String valueOf(char[] chars, int from, int count) { return new String(chars, from, count); }
    public static String copyValueOf(char[] chars) { return new String(chars); }
    public static String valueOf(boolean b) { return b ? "true" : "false"; }
    public static String valueOf(int number) { return valueOf((long) number); }
    public static String valueOf(float number) { return Float.toString(number); }
    public static String valueOf(double number) { return Double.toString(number); }

    public static String valueOf(char c) {
        String text = new String(1, Chars.coderFor(c));
        Chars.put(text.value, text.coder(), 0, c);
        return text;
    }

    public static String valueOf(long number) {
        String text = new String(Chars.countDigits(number), Chars.NARROWEST);
        Chars.putDigits(number, text.value, Chars.NARROWEST, 0);
        return text;
    }

    public String(byte[] bytes, java.nio.charset.Charset charset) { this(bytes, 0, bytes.length, charset); }
    public String(byte[] bytes, int from, int count, java.nio.charset.Charset charset) { this(Coding.decode(bytes, from, count, charset)); }
    public String(byte[] bytes, String charset) throws java.io.UnsupportedEncodingException { this(bytes, Coding.named(charset)); }
    public String(byte[] bytes, int from, int count, String charset) throws java.io.UnsupportedEncodingException { this(bytes, from, count, Coding.named(charset)); }
    public byte[] getBytes(java.nio.charset.Charset charset) { return Coding.encode(this, charset); }
    public byte[] getBytes(String charset) throws java.io.UnsupportedEncodingException { return getBytes(Coding.named(charset)); }
    public String toUpperCase(java.util.Locale locale) { return toUpperCase(); }
    public String toLowerCase(java.util.Locale locale) { return toLowerCase(); }
    public static String format(java.util.Locale locale, String format, Object... args) { return format(format, args); }
    public java.util.stream.Stream<String> lines() { return new java.io.BufferedReader(new java.io.StringReader(this)).lines(); } // since 11

    public int codePointBefore(int index) { return index > 1 && codePointAt(index - 2) > 0xFFFF ? codePointAt(index - 2) : charAt(index - 1); }
    public static String copyValueOf(char[] chars, int from, int count) { return new String(chars, from, count); }
    public String indent(int count) { return lines().map(line -> " ".repeat(Math.max(count, 0)) + line.replaceFirst("^\\s{0," + Math.max(-count, 0) + "}", "") + "\n").reduce("", String::concat); } // since 12

    public boolean regionMatches(boolean ignoreCase, int from, String other, int otherFrom, int count) {
        return ignoreCase ? toLowerCase().regionMatches(from, other.toLowerCase(), otherFrom, count) : regionMatches(from, other, otherFrom, count);
    }

    // As default methods, these would have CharSequence initialised along with String, and its Class object made.
    public java.util.stream.IntStream chars() { return java.util.stream.IntStream.range(0, length()).map(this::charAt); } // since 8
    public java.util.stream.IntStream codePoints() { return java.util.stream.IntStream.range(0, length()).filter(i -> i == 0 || codePointAt(i - 1) <= 0xFFFF).map(this::codePointAt); } // since 8
}
