import java.io.*;
import java.math.*;
import java.nio.charset.*;
import java.text.*;
import java.time.*;
import java.time.format.*;
import java.time.temporal.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.regex.*;
import java.util.stream.*;

/** Text in and out: scanning, patterns, charsets, number formats and dates. */
public class Reading {
    public static void main(String[] args) throws Exception {
        scanner();
        menu();
        writers();
        capture();
        groups();
        replacing();
        charsets();
        decimals();
        bigIntegers();
        bigDecimals();
        dates();
        calendar();
        localDates();
        periods();
        durations();
    }

    static void show(Object result) { System.out.println(result); }

    static void scanner() throws Exception {
        Scanner s = new Scanner("3 4.5 word\nnext line\n7");
        show(s.nextInt() + s.nextDouble() + s.next());
        s.nextLine();
        show(s.nextLine());
        show(s.hasNextInt());
        show(s.nextLong());
        show(s.hasNext());
        s.close();
        try {
            new Scanner("x").nextInt();
        } catch (InputMismatchException e) {
            show(e);
        }
        Scanner c = new Scanner("a,b").useDelimiter(",");
        show(c.next() + c.next());
    }

    static void menu() throws Exception {
        Scanner s = new Scanner("2\nAda Lovelace\n1,200 x 3.5\n");
        int n = Integer.parseInt(s.nextLine().trim());
        show(n + s.nextLine());
        while (s.hasNext())
            if (s.hasNextInt())
                show(s.nextInt());
            else if (s.hasNextDouble())
                show(s.nextDouble());
            else
                show("?" + s.next());
        show(new DecimalFormat("0.00E0").format(12345));
        show(new DecimalFormat("#.00").format(0.5) + new DecimalFormat("#.##").format(0.5) + new DecimalFormat("000").format(7)
                + new DecimalFormat("#").format(0));
    }

    static void writers() throws Exception {
        StringWriter w = new StringWriter();
        new RuntimeException("x").printStackTrace(new PrintWriter(w, true));
        show(w.toString().split("\n")[0]);
        ByteArrayOutputStream o = new ByteArrayOutputStream();
        o.write(65);
        o.write("bc".getBytes());
        show(o.size() + o.toString());
        InputStream in = new ByteArrayInputStream(o.toByteArray());
        show(in.read() + " " + in.available());
        PrintWriter pw = new PrintWriter(System.out);
        pw.printf("%d%n", 3);
        pw.flush();
    }

    static void capture() throws Exception {
        PrintStream old = System.out;
        ByteArrayOutputStream b = new ByteArrayOutputStream();
        System.setOut(new PrintStream(b));
        show("hidden");
        System.setOut(old);
        show(b.toString().trim().toUpperCase());
    }

    static void groups() throws Exception {
        Matcher m = Pattern.compile("(\\d{4})-(\\d\\d)-(\\d{1,2})").matcher("on 2020-01-15 and 1999-12-3");
        while (m.find()) show(m.group() + " " + m.group(1) + " " + m.start());
        show(Pattern.matches("^[a-z]*?b$", "aab"));
    }

    static void replacing() throws Exception {
        Matcher m = Pattern.compile("(?<w>cat|dog)s?", Pattern.CASE_INSENSITIVE).matcher("Cats and dogs");
        StringBuffer b = new StringBuffer();
        while (m.find()) m.appendReplacement(b, m.group("w").toUpperCase());
        show(m.appendTail(b));
        show(Arrays.toString("a.b".split(Pattern.quote("."))));
    }

    static void charsets() throws Exception {
        byte[] b = "héllo中".getBytes(StandardCharsets.UTF_8);
        show(b.length + Arrays.toString(b));
        show(new String(b, "UTF-8").length());
        show("abc".getBytes().length + " "
                + "abc".getBytes("UTF-16").length + " "
                + "é".getBytes(Charset.forName("ISO-8859-1"))[0]);
        show(Base64.getEncoder().encodeToString(b));
    }

    static void decimals() throws Exception {
        show(new DecimalFormat("#,##0.00").format(1234567.891));
        show(new DecimalFormat("0.#").format(0.25));
        show(new DecimalFormat("#.##%").format(0.4567));
        show(NumberFormat.getInstance().format(9876543L));
        NumberFormat f = NumberFormat.getPercentInstance();
        f.setMaximumFractionDigits(1);
        show(f.format(0.1234));
        show(NumberFormat.getCurrencyInstance(Locale.US).format(12.5));
    }

    static void bigIntegers() throws Exception {
        BigInteger f = BigInteger.ONE;
        for (int i = 2; i <= 40; i++) f = f.multiply(BigInteger.valueOf(i));
        show(f);
        show(f.bitLength() + " " + f.mod(new BigInteger("1000000007")) + " " + f.divide(BigInteger.TEN.pow(30)) + " "
                + f.gcd(BigInteger.valueOf(1L << 50)) + " " + f.negate().shiftRight(100).toString(16));
        show(BigInteger.valueOf(3).modPow(BigInteger.valueOf(200), BigInteger.valueOf(1009)) + " "
                + BigInteger.valueOf(97).isProbablePrime(10));
    }

    static class Acc {
        final String id;
        private BigDecimal bal = BigDecimal.ZERO;
        final List<String> log = new ArrayList<>();
        Acc(String i) { id = Objects.requireNonNull(i, () -> "id"); }
        void dep(String s) {
            bal = bal.add(new BigDecimal(s));
            log.add(String.format("%-6s%10s", id, bal));
        }
    }

    static void bigDecimals() throws Exception {
        Acc a = new Acc("A1");
        a.dep("10.50");
        a.dep("1e2");
        a.log.forEach(System.out::println);
        show(a.bal.multiply(new BigDecimal("1.035")).round(new MathContext(4)));
        show(a.bal.divide(new BigDecimal("7"), MathContext.DECIMAL32));
        show(a.bal.divide(new BigDecimal("8")));
        show(new BigDecimal("-0.00001234").toString() + new BigDecimal("1.5E-9") + new BigDecimal("12").movePointLeft(3));
    }

    static void dates() throws Exception {
        System.setProperty("user.timezone", "UTC");
        Date d = new Date(86400000L * 365);
        show(d);
        SimpleDateFormat f = new SimpleDateFormat("yyyy-MM-dd HH:mm:ss.SSS");
        show(f.format(d));
        show(f.parse("2020-02-29 01:02:03.004").getTime());
        show(new Date().after(d));
    }

    static void calendar() throws Exception {
        Calendar c = Calendar.getInstance();
        c.set(2020, Calendar.JANUARY, 31);
        c.add(Calendar.MONTH, 1);
        show(c.get(Calendar.DAY_OF_MONTH) + " " + c.get(Calendar.DAY_OF_WEEK));
    }

    static void localDates() throws Exception {
        LocalDate d = LocalDate.of(2020, 1, 31);
        show(d.plusMonths(1) + " " + d.getDayOfWeek() + " " + d.isLeapYear());
        show(LocalDateTime.of(2021, 3, 4, 5, 6).format(DateTimeFormatter.ofPattern("yyyy/MM/dd HH:mm")));
        show(LocalTime.now().getHour() < 24);
    }

    static void periods() throws Exception {
        LocalDate b = LocalDate.of(1990, Month.MAY, 17), n = LocalDate.parse("2020-02-29");
        show(Period.between(b, n));
        show(ChronoUnit.DAYS.between(b, n));
        show(n.getMonth() + " " + n.minusYears(1));
    }

    static void durations() throws Exception {
        Instant a = Instant.now();
        Thread.sleep(50);
        show(Duration.between(a, Instant.now()).toMillis() >= 50);
        show(Duration.ofSeconds(3725));
        show(TimeUnit.NANOSECONDS.toMillis(5000000) + " " + TimeUnit.HOURS.toSeconds(1));
    }
}
