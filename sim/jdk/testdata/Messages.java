import java.util.*;

/** Each case fails, with the exception and the words of the chosen JDK. */
public class Messages {
    static void fail(int which) throws Exception {
        String s = "hello";
        StringBuilder b = new StringBuilder(s);
        List<String> list = new ArrayList<>(Arrays.asList("a", "b"));
        switch (which) {
            case 0: s.charAt(9); break;
            case 1: s.substring(9); break;
            case 2: s.substring(-1); break;
            case 3: s.substring(3, 2); break;
            case 4: s.substring(1, 9); break;
            case 5: b.charAt(9); break;
            case 6: b.deleteCharAt(9); break;
            case 7: b.insert(9, "x"); break;
            case 8: b.delete(7, 9); break;
            case 9: b.replace(7, 9, "x"); break;
            case 10: b.setLength(-1); break;
            case 11: b.substring(2, 9); break;
            case 12: new String(new char[2], 1, 5); break;
            case 13: list.get(5); break;
            case 14: list.get(-1); break;
            case 15: list.add(5, "x"); break;
            case 16: list.remove(5); break;
            case 17: new LinkedList<String>(list).get(5); break;
            case 18: list.subList(1, 5); break;
            case 19: list.subList(2, 1); break;
            case 20: list.subList(0, 1).get(3); break;
            case 21: Arrays.asList("a").get(3); break;
            case 22: new ArrayList<String>(-1); break;
            case 23: new HashMap<String, String>(-1); break;
            case 24: new HashMap<String, String>(1, 0); break;
            case 25: Integer.parseInt(null); break;
            case 26: Integer.parseInt("z", 16); break;
            case 27: Byte.parseByte("300"); break;
            case 28: Double.parseDouble("x"); break;
            case 29: Double.parseDouble(""); break;
            case 30: Integer.parseInt("1", 99); break;
            case 31: new Random().nextInt(0); break;
            case 32: System.arraycopy(new int[2], 1, new int[2], 0, 2); break;
            case 33: System.arraycopy(new int[2], 0, new long[2], 0, 2); break;
            case 34: System.arraycopy(new int[2], -1, new int[2], 0, 2); break;
            case 35: System.arraycopy(new String[2], 0, new Object[2], 1, 2); break;
            case 36: System.arraycopy(new int[2], 0, new int[2], 0, -2); break;
            case 37: System.arraycopy("", 0, new int[2], 0, 2); break;
            case 38: System.arraycopy(new Object[]{1}, 0, new String[2], 0, 1); break;
            case 39: System.arraycopy(new int[2], 0, new String[2], 0, 2); break;
            case 40: Arrays.copyOfRange(new int[2], 2, 1); break;
            case 41: Arrays.fill(new int[2], 2, 1, 0); break;
            case 42: Arrays.fill(new int[2], 0, 5, 0); break;
            case 43: String.format("%s"); break;
            case 44: String.format("%q", 1); break;
            case 45: String.format("%"); break;
            case 46: String.format("%.2d", 1); break;
            case 47: String.format("%-d", 1); break;
            case 48: Thread.sleep(-1); break;
            case 49: Arrays.asList("a").add("b"); break;
            case 50: Collections.emptyList().get(0); break;
            case 51: String.format("%,s", 1); break;
            case 52: b.setCharAt(9, 'x'); break;
            case 53: s.replaceAll("l", "$2"); break;
            case 54: new Vector<String>().get(2); break;
            case 55:  s.getChars(2, 9, new char[9], 0); break;
            case 56: new ArrayDeque<String>().pop(); break;
            case 57: new Stack<String>().pop(); break;
            case 58: new TreeMap<String, String>().firstKey(); break;
            case 59: list.iterator().remove(); break;
            case 60: Collections.unmodifiableList(list).add("c"); break;
            case 61: Arrays.fill((Object[]) new String[1], 1); break;
            case 62: Arrays.copyOf(new String[1], -1); break;
            case 63: String.class.cast(1); break;
            case 64: System.arraycopy(null, 0, new int[1], 0, 1); break;
            default: System.exit(0);
        }
    }

    public static void main(String[] args) {
        for (int which = 0; ; which++) {
            try {
                fail(which);
                System.out.println(which + " passed");
            } catch (Exception e) {
                System.out.println(which + " " + e);
            }
        }
    }
}
