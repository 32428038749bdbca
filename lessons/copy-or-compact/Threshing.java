public class Threshing {
    static class Grain {
        Grain next;
    }

    public static void main(String[] args) {
        int stalks = Integer.parseInt(System.getProperty("chaff"));
        Grain sack = null;
        for (int i = 0; i < 100; i++) {
            Grain grain = new Grain();
            grain.next = sack;
            sack = grain;
            long[][] chaff = new long[stalks][0];
        }
        System.gc();
    }
}
