// One array of boxes, which are replaced in a scattered order.
public class Boxes {
    static final int LIVE = 100_000;

    public static void main(String[] args) {
        Long[] boxes = new Long[LIVE];
        for (long i = 0; i < 4 * LIVE; i++) {
            boxes[(int) (i * 7919 % LIVE)] = i + 1000;
        }
        System.out.println("done");
    }
}
