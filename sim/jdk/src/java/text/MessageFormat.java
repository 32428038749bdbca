package java.text;

public class MessageFormat {
    private MessageFormat() {}

    public static String format(String pattern, Object... args) {
        StringBuilder text = new StringBuilder();
        boolean quoted = false;
        for (int i = 0; i < pattern.length(); i++) {
            if (pattern.startsWith("''", i)) text.append(pattern.charAt(i++));
            else if (pattern.charAt(i) == '\'') quoted = !quoted;
            else if (pattern.charAt(i) != '{' || quoted) text.append(pattern.charAt(i));
            else text.append(argument(pattern.substring(i + 1, i = pattern.indexOf('}', i)).split(",", 3), args));
        }
        return text.toString();
    }

    private static Object argument(String[] parts, Object[] args) {
        int index = Integer.parseInt(parts[0]);
        if (index >= args.length) return "{" + index + "}";
        return args[index] instanceof Number ? (parts.length < 3 ? new DecimalFormat() : new DecimalFormat(parts[2])).format(args[index]) : args[index];
    }
}
