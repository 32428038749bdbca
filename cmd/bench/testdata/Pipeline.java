import java.util.concurrent.*;

/** Three threads hand messages to a fourth. */
public class Pipeline {
    public static void main(String[] args) throws Exception {
        final int each = 100_000;
        BlockingQueue<int[]> queue = new ArrayBlockingQueue<>(500);
        for (int t = 0; t < 3; t++) {
            new Thread(() -> {
                try {
                    for (int n = 0; n < each; n++) {
                        int[] message = new int[16];
                        for (int i = 0; i < message.length; i++) message[i] = n * i;
                        queue.put(message);
                    }
                } catch (InterruptedException e) {
                    throw new IllegalStateException(e);
                }
            }).start();
        }
        long sum = 0;
        for (int n = 0; n < 3 * each; n++)
            for (int word : queue.take()) sum += word;
        System.out.println("done");
    }
}
