import java.util.*;

/** Each statement is a great deal of work. */
public class Bulk {
    public static void main(String[] args) {
        int[] numbers = new int[2_000_000];
        for (int i = 0; i < numbers.length; i++) numbers[i] = i * 1103515245;
        Arrays.sort(numbers);
        StringBuilder text = new StringBuilder("0123456789");
        while (text.length() < 10_000_000) text.append(text);
        String whole = text.toString();
        int found = whole.hashCode() + whole.indexOf("no such thing");
        Object[] many = new Object[10_000_000];
        System.arraycopy(many.clone(), 0, many, 1, many.length - 1);
        byte[] bytes = new byte[100_000_000];
        for (int i = 0; i < bytes.length; i += 1000) bytes[i] = 1;
        byte[] copy = bytes.clone();
        System.gc();
        System.out.println("done");
    }
}
