package java.util;

/** The work behind printf: every conversion but hexadecimal floats (%a), in an English locale. */
public final class Formatter {
    private static final String FLAGS = "-#+ 0,(<";

    private final StringBuilder out = new StringBuilder();

    // The format, the place reached in it, and the parts of the specifier being read.
    private String format;
    private int at;
    private int start;
    private int flags;
    private int width;
    private int precision;
    private char conversion;

    public Formatter() {}

    public String toString() { return out.toString(); }

    public Formatter format(String format, Object... args) {
        this.format = format;
        // A malformed specifier fails before anything is written.
        for (at = 0; (start = format.indexOf('%', at)) >= 0; ) readSpecifier();

        int ordinary = 0;
        int index = -1;
        for (at = 0; (start = format.indexOf('%', at)) >= 0; ) {
            out.append(format, at, start);
            int explicit = readSpecifier();
            if (conversion == 'n') {
                out.append('\n');
            } else if (conversion == '%') {
                write("%");
            } else {
                if (!has('<')) index = explicit > 0 ? explicit - 1 : ordinary++;
                if (index < 0 || args != null && index >= args.length) {
                    throw new MissingFormatArgumentException("Format specifier '" + specifier() + "'");
                }
                write(convert(args == null ? null : args[index]));
            }
        }
        out.append(format, at, format.length());
        return this;
    }

    /** Reads what follows the percent sign at start, and returns its argument number or 0. */
    private int readSpecifier() {
        at = start + 1;
        int argument = readNumber();
        if (argument < 0 || !skip('$')) {
            argument = 0;
            at = start + 1;
        }
        for (flags = 0; FLAGS.indexOf(peek()) >= 0; at++) flags |= 1 << FLAGS.indexOf(peek());
        width = readNumber();
        boolean point = skip('.');
        precision = point ? readNumber() : -1;
        conversion = peek();
        boolean wellFormed = (Character.isLetter(conversion) || conversion == '%') && !(point && precision < 0);
        if (!wellFormed) conversion = start + 1 < format.length() ? format.charAt(start + 1) : '%';
        if (!wellFormed || "bBhHsScCdoxXeEfgGtTn%".indexOf(conversion) < 0) rejectConversion();
        at++;
        if (lowerConversion() == 't') at++;
        checkSpecifier();
        return argument;
    }

    private String datePattern(char part) {
        int index = "HIlMSLYymdejBbhAaRTrDFcZ".indexOf(part);
        if (index < 0) throw new UnsupportedOperationException("%t" + part + " is not in HeapLab's library");
        return "HH,hh,h,mm,ss,SSS,yyyy,yy,MM,dd,d,DDD,MMMM,MMM,MMM,EEEE,EEE,HH:mm,HH:mm:ss,hh:mm:ss a,MM/dd/yy,yyyy-MM-dd,EEE MMM dd HH:mm:ss z y,z".split(",")[index];
    }

    private String date(Object arg) {
        if (arg instanceof Calendar) arg = ((Calendar) arg).getTime();
        if (arg instanceof Date) arg = ((Date) arg).getTime();
        if (arg instanceof jdk.internal.Moment) arg = ((jdk.internal.Moment<?>) arg).millis; // since 8
        if (!(arg instanceof Long)) throw new IllegalFormatConversionException(format.charAt(at - 1) + " != " + arg.getClass().getName());
        return new jdk.internal.Civil((Long) arg).format(datePattern(format.charAt(at - 1)));
    }

    private void rejectConversion() {
        if ("aA".indexOf(conversion) >= 0) throw new UnsupportedOperationException("%" + conversion + " is not in HeapLab's library");
        throw new UnknownFormatConversionException("Conversion = '" + conversion + "'");
    }

    private void checkSpecifier() {
        if (width < 0 && (has('-') || has('0'))) throw new MissingFormatWidthException(specifier());
        if (precision >= 0 && "cdoxn%".indexOf(lowerConversion()) >= 0) throw new IllegalFormatPrecisionException(String.valueOf(precision));
        String refused = "bhsc".indexOf(lowerConversion()) >= 0 ? "#+ 0,(" : "ox".indexOf(lowerConversion()) >= 0 ? "+ ,(" : "";
        for (int i = 0; flags != 0 && i < refused.length(); i++) {
            if (has(refused.charAt(i))) {
                throw new FormatFlagsConversionMismatchException("Conversion = " + lowerConversion() + ", Flags = " + refused.charAt(i));
            }
        }
    }

    private String specifier() { return format.substring(start + 1, at); } // until 7
    private String specifier() { return format.substring(start, at); } // since 8
    private char lowerConversion() { return (char) (conversion | 0x20); }
    private boolean has(char flag) { return flags != 0 && (flags >> FLAGS.indexOf(flag) & 1) != 0; }
    private char peek() { return at < format.length() ? format.charAt(at) : '\0'; }

    private boolean skip(char c) {
        if (peek() != c) return false;
        at++;
        return true;
    }

    private int readNumber() {
        int number = -1;
        for (; peek() >= '0' && peek() <= '9'; at++) number = Math.max(number, 0) * 10 + peek() - '0';
        return number;
    }

    private void write(String text) {
        if (conversion != lowerConversion()) text = text.toUpperCase();
        int padding = width - text.length();
        if (has('-')) out.append(text);
        for (; padding > 0; padding--) out.append(' ');
        if (!has('-')) out.append(text);
    }

    private String convert(Object arg) {
        char kind = lowerConversion();
        if (kind == 'b') return clipped(arg instanceof Boolean ? arg.toString() : String.valueOf(arg != null));
        if (kind == 's' || arg == null) return clipped(String.valueOf(arg));
        if (kind == 't') return date(arg);
        if (kind == 'h') return clipped(Integer.toHexString(arg.hashCode()));

        int bits = arg instanceof Integer ? 32 : arg instanceof Long ? 64 : arg instanceof Short ? 16 : arg instanceof Byte ? 8 : 0;
        if (kind == 'c') {
            if (arg instanceof Character) return arg.toString();
            if (bits > 0 && bits < 64) return new String(Character.toChars(((Number) arg).intValue()));
        } else if (kind == 'd' || kind == 'o' || kind == 'x') {
            if (bits > 0) return integer(((Number) arg).longValue(), bits, kind);
        } else if (arg instanceof Double || arg instanceof Float) {
            return floating(((Number) arg).doubleValue(), kind);
        }
        if (arg instanceof java.math.BigInteger && "dox".indexOf(kind) >= 0) {
            java.math.BigInteger whole = (java.math.BigInteger) arg;
            return signed(whole.signum() < 0, whole.abs().toString(kind == 'd' ? 10 : kind == 'o' ? 8 : 16), true);
        }
        if (arg instanceof java.math.BigDecimal && "efg".indexOf(kind) >= 0) {
            java.math.BigDecimal exact = (java.math.BigDecimal) arg;
            if (kind != 'f') return floating(exact.doubleValue(), kind);
            return signed(exact.signum() < 0, exact.abs().setScale(precision < 0 ? 6 : precision, java.math.RoundingMode.HALF_UP).toPlainString(), true);
        }
        throw new IllegalFormatConversionException(kind + " != " + arg.getClass().getName());
    }

    private String clipped(String text) { return precision >= 0 && precision < text.length() ? text.substring(0, precision) : text; }

    private String integer(long value, int bits, char kind) {
        if (kind == 'd') return signed(value < 0, Long.toString(value).substring(value < 0 ? 1 : 0), true);
        value &= -1L >>> 64 - bits;
        if (kind == 'o') return zeroPadded(has('#') ? "0" : "", Long.toOctalString(value), "");
        return zeroPadded(has('#') ? "0x" : "", Long.toHexString(value), "");
    }

    private String floating(double value, char kind) {
        if (Double.isNaN(value)) return "NaN";
        boolean negative = Double.compare(value, 0) < 0;
        if (Double.isInfinite(value)) return signed(negative, "Infinity", false);
        return signed(negative, decimal(Math.abs(value), kind, precision < 0 ? 6 : precision), true);
    }

    /** Rounds the digits that Double.toString would print, half up, and lays them out for %e, %f or %g. */
    private static native String decimal(double magnitude, char kind, int precision);

    private String signed(boolean negative, String digits, boolean finite) {
        String prefix = negative ? (has('(') ? "(" : "-") : has('+') ? "+" : has(' ') ? " " : "";
        String suffix = negative && has('(') ? ")" : "";
        if (!finite) return prefix + digits + suffix;
        return zeroPadded(prefix, has(',') ? grouped(digits) : digits, suffix);
    }

    private static String grouped(String digits) {
        StringBuilder text = new StringBuilder(digits);
        int point = digits.indexOf('.');
        for (int i = (point < 0 ? digits.length() : point) - 3; i > 0; i -= 3) text.insert(i, ",");
        return text.toString();
    }

    private String zeroPadded(String prefix, String digits, String suffix) {
        StringBuilder text = new StringBuilder(prefix);
        while (has('0') && text.length() + digits.length() + suffix.length() < width) text.append('0');
        return text.append(digits).append(suffix).toString();
    }
}
