public class Litter {
    static class Wrapper { }

    static class Blanket { }

    static class Box {
        Blanket blanket = new Blanket();

        @Override
        protected void finalize() {
            System.out.println("box closed");
        }
    }

    public static void main(String[] args) throws Exception {
        Box box = new Box();
        Wrapper wrapper = new Wrapper();
        box = null;
        wrapper = null;
        System.gc();
        Thread.sleep(300);
        System.gc();
        System.out.println("tidy");
    }
}
