/** Fills the heap with small objects. */
public class Hoard {
    Hoard next;
    long key, value;

    public static void main(String[] args) {
        Hoard head = null;
        try {
            while (true) {
                Hoard link = new Hoard();
                link.next = head;
                head = link;
            }
        } catch (OutOfMemoryError full) {
            head = null;
        }
        System.out.println("done");
    }
}
