// With -Xms20m -Xmx20m -Xmn10m: a young collection, then one that the promotion
// guarantee turns into an old collection, then System.gc().
public class Pauses {
    static Object a, b, c, d;

    public static void main(String[] args) {
        a = new byte[3 << 20];
        b = new byte[3 << 20];
        c = new byte[3 << 20];
        d = new byte[3 << 20];
        a = b = c = null;
        a = new byte[3 << 20];
        System.gc();
    }
}
