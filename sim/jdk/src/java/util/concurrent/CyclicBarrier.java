package java.util.concurrent;

public class CyclicBarrier {
    private final int parties;
    private final Runnable action;
    private int waiting;
    private boolean[] broken = {false}; // a new one for each round

    public CyclicBarrier(int parties) { this(parties, null); }
    public CyclicBarrier(int parties, Runnable action) { this.parties = parties; this.action = action; }

    public int getParties() { return parties; }
    public int getNumberWaiting() { return waiting; }
    public boolean isBroken() { return broken[0]; }
    public synchronized void reset() { broken[0] = true; nextRound(); }
    private void nextRound() { broken = new boolean[1]; waiting = 0; notifyAll(); }

    public synchronized int await() throws InterruptedException, BrokenBarrierException {
        boolean[] round = broken;
        int index = parties - ++waiting;
        try {
            if (index == 0 && !round[0] && action != null) action.run();
            if (index == 0 && !round[0]) nextRound();
            while (round == broken && !round[0]) wait();
        } finally {
            if (round == broken) { round[0] = true; waiting = 0; notifyAll(); }
        }
        if (round[0]) throw new BrokenBarrierException();
        return index;
    }
}
