package java.util;

public class BitSet implements java.io.Serializable {
    private long[] words;
    private int wordsInUse; // those after them are zero

    public BitSet() { this(64); }
    public BitSet(int bits) { words = new long[(bits - 1 >> 6) + 1]; }

    private static int word(int bit) { if (bit < 0) throw new IndexOutOfBoundsException("bitIndex < 0: " + bit); return bit >> 6; }
    private long at(int word) { return word < words.length ? words[word] : 0; }

    private void reach(int word) {
        if (word >= words.length) words = Arrays.copyOf(words, Math.max(2 * words.length, word + 1));
        if (word >= wordsInUse) wordsInUse = word + 1;
    }

    public int size() { return 64 * words.length; }
    public boolean isEmpty() { return length() == 0; }
    public boolean get(int bit) { return (at(word(bit)) >> bit & 1) != 0; }
    public void flip(int bit) { reach(word(bit)); words[bit >> 6] ^= 1L << bit; }
    public void set(int bit, boolean on) { if (get(bit) != on) flip(bit); }
    public void set(int bit) { set(bit, true); }
    public void set(int from, int to) { while (from < to) set(--to); }
    public void clear(int bit) { set(bit, false); }
    public void clear() { Arrays.fill(words, 0); }
    public void and(BitSet other) { for (int i = 0; i < words.length; i++) words[i] &= other.at(i); }
    public void or(BitSet other) { reach(other.length() - 1 >> 6); for (int i = 0; i < words.length; i++) words[i] |= other.at(i); }
    public void xor(BitSet other) { reach(other.length() - 1 >> 6); for (int i = 0; i < words.length; i++) words[i] ^= other.at(i); }
    public int cardinality() { int count = 0; for (long word : words) count += Long.bitCount(word); return count; }
    public int nextClearBit(int from) { while (get(from)) from++; return from; }
    public boolean equals(Object other) { return other instanceof BitSet && toString().equals(other.toString()); }
    public int hashCode() { long hash = 1234; for (int i = 0; i < words.length; i++) hash ^= words[i] * (i + 1); return (int) (hash >> 32 ^ hash); }

    public int length() {
        while (wordsInUse > 0 && words[wordsInUse - 1] == 0) wordsInUse--;
        return wordsInUse == 0 ? 0 : 64 * wordsInUse - Long.numberOfLeadingZeros(words[wordsInUse - 1]);
    }

    public int nextSetBit(int from) {
        for (; word(from) < wordsInUse; from = (from | 63) + 1) {
            long rest = words[from >> 6] >>> from;
            if (rest != 0) return from + Long.numberOfTrailingZeros(rest);
        }
        return -1;
    }

    public String toString() {
        StringBuilder text = new StringBuilder("{");
        for (int bit = nextSetBit(0); bit >= 0; bit = nextSetBit(bit + 1)) text.append(text.length() > 1 ? ", " : "").append(bit);
        return text + "}";
    }
}
