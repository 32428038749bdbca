import java.util.Arrays;

public class Text {
    static void show(Object... values) { System.out.println(Arrays.deepToString(values)); }

    public static void main(String[] args) {
        for (String s : new String[] {"", "a", " Heap Lab\t", "caf\u00e9 \u00ff", "ab\u5806ab", "x\uD83D\uDE00y", "stra\u00dfe"}) {
            show(s, s.length(), s.hashCode(), s.trim(), s.toUpperCase(), s.toLowerCase(), s.getBytes());
            show(s.indexOf("ab"), s.lastIndexOf("ab"), s.indexOf("", 99), s.lastIndexOf("", 1), s.indexOf('a', 1),
                    s.lastIndexOf('a'), s.indexOf(0x1F600), s.indexOf(-1), s.codePointCount(0, s.length()));
            show(s.compareTo("ab"), s.compareToIgnoreCase("AB"), s.equalsIgnoreCase("A"), s.startsWith("ab", 3), s.endsWith(""),
                    s.concat("\u5185"), s.replace('a', '\u5b58'), s.replace("ab", ""), s.replace('q', 'r') == s);
            show(new String(s.getBytes()).equals(s), new String(s.toCharArray()).equals(s), new StringBuilder(s).reverse());
        }
        show("ab\u5806".substring(0, 2).equals("ab"), "ab\u5806".substring(0, 2).intern() == "ab", "abc".replace("", "-"));
        show("abc".toLowerCase() == "abc", "ab cd".replaceAll("\\b", "|"));

        for (String regex : new String[] {",", "", "\\s*,\\s*", "a*", "^a", "[,\\p{Upper}]", "(a)|(B)", "\\u5806", "\\|"}) {
            for (String s : new String[] {"", ",", "a, B,,\u5806aa|b,,"}) {
                show(regex, s.split(regex), s.split(regex, 2), s.split(regex, -1).length, s.replaceAll(regex, "<$0>"),
                        s.replaceFirst(regex, "\\$"), s.matches(regex));
            }
        }
        show("2025-01-31".replaceAll("(\\d+)-(\\d+)-(\\d+)", "$3/$2/$10"), "ab".matches("a|ab"));

        StringBuilder b = new StringBuilder(2);
        b.append("abc").append(Long.MIN_VALUE).append('\u5806').append(-1.5f).append(new char[] {'x', 'y'}, 1, 1);
        show(b, b.capacity());
        b.insert(1, 42).insert(0, '\u00e9').replace(5, 99, "end").append(b).append("hello", 1, 3).appendCodePoint(0x1F600);
        show(b, b.capacity(), b.lastIndexOf("end"), b.substring(2, 4));
        b.setLength(2);
        b.setLength(3);
        b.trimToSize();
        show((int) b.charAt(2), b.capacity(), new StringBuffer("gc").insert(0, true).append((String) null).deleteCharAt(0));
        show(Character.isWhitespace('\u00a0'), Character.digit('f', 16), Character.forDigit(11, 16), Character.getNumericValue('7'));
    }
}
