package java.lang;

/** The regular expressions behind String's methods. */
final class Regex {
    static native boolean matches(String regex, String text);

    /** Replaces at most limit matches, or all if limit is negative. */
    static native String replace(String regex, String text, String replacement, int limit);

    /** Returns the start and the end of each match, in turn. */
    private static native int[] find(String regex, String text);

    static String[] split(String regex, String text, int limit) {
        int[] bounds = find(regex, text);
        int first = 0;
        if (text.isEmpty()) first = bounds.length; // until 7
        if (bounds.length > 0 && bounds[1] == 0) first = 2; // since 8
        int count = (bounds.length - first) / 2 + 1;
        if (limit > 0 && count > limit) count = limit;

        String[] parts = new String[count];
        int start = 0;
        for (int i = 0; i < count - 1; i++) {
            parts[i] = text.substring(start, bounds[first + 2 * i]);
            start = bounds[first + 2 * i + 1];
        }
        parts[count - 1] = text.substring(start);

        if (limit != 0 || text.isEmpty()) return parts;
        while (count > 0 && parts[count - 1].isEmpty()) count--;
        return count == parts.length ? parts : java.util.Arrays.<String>copyOf(parts, count);
    }
}
