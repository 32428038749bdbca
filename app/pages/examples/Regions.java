public class Regions {
    static byte[][] sessions = new byte[120][];

    public static void main(String[] args) {
        byte[] video = new byte[2500 * 1024]; // humongous
        java.util.Random random = new java.util.Random(1);
        for (int i = 0; i < 900; i++) {
            // Sessions live long enough to be promoted, and then die here and there.
            sessions[random.nextInt(sessions.length)] = new byte[100 * 1024];
        }
    }
}
