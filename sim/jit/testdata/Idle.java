public class Idle {
    static int twice(int value, int limit) {
        int i = 0;
        for (; i < 100000; i++) ;
        for (; i <= limit; i++) ;
        return value * 2 + i;
    }

    public static void main(String[] args) {
        long sum = 0;
        for (int round = 0; round < 20000; round++) sum += twice(round, 200000 + round);
        System.out.println(sum);
    }
}
