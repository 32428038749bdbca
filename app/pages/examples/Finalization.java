// finalize() can make its object reachable again,
// but it is called only once.
public class Finalization {
    static Phoenix nest;

    static class Phoenix {
        @Override
        protected void finalize() {
            nest = this;
        }
    }

    public static void main(String[] args)
            throws Exception {
        nest = new Phoenix();
        for (int life = 1; life <= 2; life++) {
            nest = null;
            System.gc();
            Thread.sleep(100); // finalize() runs
            System.out.println(nest != null);
        }
    }
}
