package java.text;

import java.math.*;
import java.util.Locale;

public abstract class NumberFormat {
    int minWhole = 1, minFraction, maxFraction, groupSize, shift, exponentDigits;
    String prefix = "", suffix = "";
    private RoundingMode mode = RoundingMode.HALF_EVEN;

    public static NumberFormat getInstance() { return new DecimalFormat(); }
    public static NumberFormat getNumberInstance() { return getInstance(); }
    public static NumberFormat getIntegerInstance() { return new DecimalFormat("#,##0"); }
    public static NumberFormat getPercentInstance() { return new DecimalFormat("#,##0%"); }
    public static NumberFormat getCurrencyInstance() { return getCurrencyInstance(Locale.US); }
    public static NumberFormat getInstance(Locale locale) { return getInstance(); }
    public static NumberFormat getNumberInstance(Locale locale) { return getInstance(); }
    public static NumberFormat getCurrencyInstance(Locale locale) { return new DecimalFormat((locale == Locale.CHINA ? "￥" : "$") + "#,##0.00"); }
    public void setMinimumIntegerDigits(int count) { minWhole = count; }
    public void setMinimumFractionDigits(int count) { minFraction = count; maxFraction = Math.max(maxFraction, count); }
    public void setMaximumFractionDigits(int count) { maxFraction = count; minFraction = Math.min(minFraction, count); }
    public void setGroupingUsed(boolean used) { groupSize = used ? 3 : 0; }
    public void setRoundingMode(RoundingMode mode) { this.mode = mode; }
    public final String format(long number) { return laidOut(number < 0, BigDecimal.valueOf(number).movePointRight(shift)); }

    public final String format(Object number) {
        if (number instanceof Double || number instanceof Float) return format(((Number) number).doubleValue());
        if (!(number instanceof Number)) throw new IllegalArgumentException("Cannot format given Object as a Number");
        return laidOut(number.toString().startsWith("-"), new BigDecimal(number.toString()).movePointRight(shift));
    }

    /** The digits are those that println shows. Where they look like a tie, the exact value decides. */
    public final String format(double number) {
        if (Double.isNaN(number)) return "\uFFFD"; // until 8
        if (Double.isNaN(number)) return "NaN"; // since 9
        if (Double.isInfinite(number)) return (number < 0 ? "-" : "") + prefix + "∞" + suffix;
        BigDecimal shown = BigDecimal.valueOf(number *= Math.pow(10, shift));
        if (shown.scale() == maxFraction + 1) shown = new BigDecimal(number); // since 8
        return laidOut(Double.compare(number, 0) < 0, shown);
    }

    private String laidOut(boolean negative, BigDecimal number) {
        String exponent = "";
        if (exponentDigits > 0) {
            number = number.round(new MathContext(minWhole + maxFraction, mode));
            int power = number.signum() == 0 ? 0 : number.precision() - number.scale() - minWhole;
            exponent = String.format("E%s%0" + exponentDigits + "d", power < 0 ? "-" : "", Math.abs(power));
            number = number.movePointLeft(power);
        }
        String digits = number.setScale(maxFraction, mode).unscaledValue().abs().toString();
        StringBuilder text = new StringBuilder(digits.equals("0") ? "" : digits);
        while (text.length() < minWhole + maxFraction) text.insert(0, '0');
        int point = text.length() - maxFraction;
        while (text.length() > point + minFraction && text.charAt(text.length() - 1) == '0') text.setLength(text.length() - 1);
        if (text.length() > point) text.insert(point, '.');
        for (int i = point - groupSize; groupSize > 0 && i > 0; i -= groupSize) text.insert(i, ',');
        return (negative ? "-" : "") + prefix + (text.length() == 0 ? "0" : text) + exponent + suffix;
    }
}
