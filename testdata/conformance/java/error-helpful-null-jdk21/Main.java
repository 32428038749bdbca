import java.util.*;

public class Main {
    static class Node { Node next; int[] counts; long total; static Node none() { return null; } void add(long n, String[] s) {} }

    static Node first;
    Node own;

    static void attempt(int which, Node given) {
        Node node = new Node();
        int[][] grid = new int[2][];
        Object text = "text";
        switch (which) {
            case 0 -> given.next = node;
            case 1 -> node.next.next.total++;
            case 2 -> node.counts[0] = 1;
            case 3 -> System.out.println(grid[1].length);
            case 4 -> Node.none().add(1, null);
            case 5 -> first.toString();
            case 6 -> System.out.println(new Main().own.total);
            case 7 -> { Integer boxed = null; int plain = boxed; }
            case 8 -> { for (int count : node.counts) System.out.println(count); }
            case 9 -> { synchronized (given) { System.out.println("locked"); } }
            case 10 -> throw null;
            case 11 -> System.out.println(((String) (Object) given).length());
            case 12 -> System.out.println((Node) text);
            case 13 -> System.out.println(new int[-which].length);
            case 14 -> System.out.println(grid[which]);
            case 15 -> ((Object[]) new String[1])[0] = node;
            case 16 -> { for (int i = 0; i < node.counts.length; i++) System.out.println(i); }
            case 17 -> (which > 0 ? given : node).next = null;
            default -> System.out.println(which / (which - which));
        }
    }

    public static void main(String[] args) {
        for (int which = 0; which <= 18; which++) {
            try {
                attempt(which, null);
            } catch (RuntimeException e) {
                System.out.println(e);
            }
        }
    }
}
