/** Keeps a million objects alive, and replaces them all over the heap. */
public class Ledger {
    static class Account {
        final long balance;
        Account(long balance) { this.balance = balance; }
    }

    public static void main(String[] args) {
        Account[][] branches = new Account[1000][1000];
        for (Account[] branch : branches)
            for (int i = 0; i < branch.length; i++) branch[i] = new Account(i);
        int seed = 1;
        for (int n = 0; n < 4_000_000; n++) {
            seed = seed * 1103515245 + 12345;
            Account[] branch = branches[(seed >>> 8) % 1000];
            branch[n % 1000] = new Account(branch[n % 1000].balance + 1);
        }
        System.out.println("done");
    }
}
