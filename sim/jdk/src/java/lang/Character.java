package java.lang;

public final class Character implements java.io.Serializable, Comparable<Character> {
    public static final Class<Character> TYPE = char.class;
    public static final char MIN_VALUE = 0;
    public static final char MAX_VALUE = 0xFFFF;
    public static final int MIN_RADIX = 2;
    public static final int MAX_RADIX = 36;
    public static final int SIZE = 16;
    public static final int BYTES = 2; // since 8

    private final char value;

    private static final class CharacterCache {
        static final Character[] cache = new Character[128];

        static {
            for (char c = 0; c < 128; c++) cache[c] = new Character(c);
        }
    }

    public Character(char value) { this.value = value; }

    public static Character valueOf(char c) { return c < 128 ? CharacterCache.cache[c] : new Character(c); }
    public static String toString(char c) { return String.valueOf(c); }
    public static String toString(int codePoint) { return new String(toChars(codePoint)); } // since 11
    public static int compare(char a, char b) { return a - b; }
    public static int hashCode(char c) { return c; } // since 8

    public char charValue() { return value; }
    public int hashCode() { return value; }
    public boolean equals(Object other) { return other instanceof Character && value == ((Character) other).value; }
    public int compareTo(Character other) { return value - other.value; }
    public String toString() { return String.valueOf(value); }

    public static native boolean isDigit(int codePoint);
    public static native boolean isLetter(int codePoint);
    public static native boolean isAlphabetic(int codePoint);
    public static native boolean isUpperCase(int codePoint);
    public static native boolean isLowerCase(int codePoint);
    public static native boolean isWhitespace(int codePoint);
    public static native int toUpperCase(int codePoint);
    public static native int toLowerCase(int codePoint);
    public static boolean isLetterOrDigit(int codePoint) { return isLetter(codePoint) || isDigit(codePoint); }

    public static boolean isDigit(char c) { return isDigit((int) c); }
    public static boolean isLetter(char c) { return isLetter((int) c); }
    public static boolean isLetterOrDigit(char c) { return isLetterOrDigit((int) c); }
    public static boolean isUpperCase(char c) { return isUpperCase((int) c); }
    public static boolean isLowerCase(char c) { return isLowerCase((int) c); }
    public static boolean isWhitespace(char c) { return isWhitespace((int) c); }
    public static char toUpperCase(char c) { return (char) toUpperCase((int) c); }
    public static char toLowerCase(char c) { return (char) toLowerCase((int) c); }

    public static int getNumericValue(char c) {
        if (c >= '0' && c <= '9') return c - '0';
        int lower = c | 0x20;
        return lower >= 'a' && lower <= 'z' ? lower - 'a' + 10 : -1;
    }

    public static int digit(char c, int radix) {
        int digit = getNumericValue(c);
        return digit < radix && radix >= MIN_RADIX && radix <= MAX_RADIX ? digit : -1;
    }

    public static char forDigit(int digit, int radix) {
        if (digit < 0 || digit >= radix || radix < MIN_RADIX || radix > MAX_RADIX) return 0;
        return (char) (digit < 10 ? '0' + digit : 'a' + digit - 10);
    }

    public static boolean isHighSurrogate(char c) { return (c & 0xFC00) == 0xD800; }
    public static boolean isLowSurrogate(char c) { return (c & 0xFC00) == 0xDC00; }
    public static boolean isSurrogate(char c) { return (c & 0xF800) == 0xD800; }
    public static int toCodePoint(char high, char low) { return 0x10000 + ((high & 0x3FF) << 10 | low & 0x3FF); }
    public static int charCount(int codePoint) { return codePoint > MAX_VALUE ? 2 : 1; }

    public static char[] toChars(int codePoint) {
        if (codePoint < 0 || codePoint > 0x10FFFF) throw new IllegalArgumentException();
        if (codePoint <= MAX_VALUE) return new char[] {(char) codePoint};
        return new char[] {(char) (0xD800 + (codePoint - 0x10000 >> 10)), (char) (0xDC00 + (codePoint & 0x3FF))};
    }

    public static boolean isSpaceChar(char c) { return c >= ' ' && isWhitespace(c) || c == 0xA0 || c == 0x2007 || c == 0x202F; }
    public static boolean isISOControl(char c) { return c < ' ' || c >= 0x7F && c < 0xA0; }
    public static boolean isJavaIdentifierStart(char c) { return isLetter(c) || c == '_' || c == '$'; }
    public static boolean isJavaIdentifierPart(char c) { return isJavaIdentifierStart(c) || isDigit(c); }
}
