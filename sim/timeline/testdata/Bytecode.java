class Test {
    interface Priced {
        int price();
    }

    static class Item implements Priced {
        int price;

        Item(int price) {
            this.price = price;
        }

        public int price() {
            return price;
        }
    }

    static long grand;

    public static void main(String[] args) {
        int count = 3;
        count = count * 200 + 70000;
        Item item = new Item(7);
        int[] prices = new int[2];
        prices = new int[3];
        for (int i = 0; i < prices.length; i++) {
            prices[i] += i == 1 ? item.price++ : twice(i) + -1;
        }
        count = count++ + twice(count);
        long total = count;
        while (total < 212000L) {
            total = total + 200;
        }
        grand = total;
        double share = total / 2.5 + 1.0;
        Object plain = new Object();
        System.gc();
        if (plain != null && share > 0) {
            plain = "text";
        }
        Priced priced = item;
        count = choose(priced.price()) + choose(100);
        count = (byte) divided(count);
        synchronized (item) {
            count += 1000;
        }
    }

    static int divided(int n) {
        try {
            return n / (n - n);
        } catch (ArithmeticException e) {
            return -n;
        }
    }

    static int twice(int n) {
        int result = n + n;
        return result;
    }

    static synchronized int choose(int key) {
        switch (key) {
            case 7: key = 1; break;
            case 8: key = 2; break;
            case 9: key = 3;
        }
        switch (key) {
            case 2: return 20;
            case 100: return 30;
        }
        return 0;
    }
}
