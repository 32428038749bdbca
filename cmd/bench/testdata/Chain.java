// A doubly linked list that is used as a queue.
public class Chain {
    static final int LIVE = 100_000;

    static class Job {
        Job next, previous;
        int number;
    }

    public static void main(String[] args) {
        Job first = new Job(), last = first;
        for (int i = 0; i < 5 * LIVE; i++) {
            Job job = new Job();
            job.previous = last;
            last = last.next = job;
            if (i >= LIVE) {
                Job done = first;
                first = done.next;
                first.previous = done.next = null;
            }
        }
        System.out.println("done");
    }
}
