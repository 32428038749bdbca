package java.text;

public class DecimalFormat extends NumberFormat {
    public DecimalFormat() { this("#,##0.###"); }
    public DecimalFormat(String pattern) { applyPattern(pattern); }

    public void applyPattern(String pattern) {
        int start = 0, end;
        while (start < pattern.length() && "#0,.".indexOf(pattern.charAt(start)) < 0) start++;
        for (end = start; end < pattern.length() && "#0,.".indexOf(pattern.charAt(end)) >= 0; ) end++;
        if (pattern.contains(";") || pattern.matches(".*##0.*E0.*")) throw new UnsupportedOperationException("the number pattern " + pattern + " is not in HeapLab's library");
        prefix = pattern.substring(0, start).replace("'", "");
        for (exponentDigits = 0; pattern.startsWith("E", end) && pattern.startsWith("0", end + 1 + exponentDigits); ) exponentDigits++;
        suffix = pattern.substring(exponentDigits > 0 ? end + 1 + exponentDigits : end).replace("'", "");
        shift = pattern.replace("'%'", "").contains("%") ? 2 : 0;
        int point = pattern.lastIndexOf('.', end - 1) < start ? end : pattern.lastIndexOf('.', end - 1);
        String whole = pattern.substring(start, point), fraction = pattern.substring(Math.min(point + 1, end), end);
        groupSize = whole.contains(",") ? whole.length() - 1 - whole.lastIndexOf(',') : 0;
        minWhole = whole.length() - whole.replace("0", "").length();
        minFraction = fraction.lastIndexOf('0') + 1;
        maxFraction = fraction.length();
        if (minWhole + minFraction == 0 && point > start && point < end) minWhole = 1;
    }
}
