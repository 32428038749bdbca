package java.nio;

public abstract class Buffer {
    int mark = -1, position, limit;
    final int capacity;
    long address; // of a direct one

    Buffer(int capacity) {
        if (capacity < 0) throw negative(capacity);
        this.capacity = limit = capacity;
    }

    static IllegalArgumentException negative(int capacity) {
        return new IllegalArgumentException("Negative capacity: " + capacity); // until 8
        return new IllegalArgumentException("capacity < 0: (" + capacity + " < 0)"); // since 9
    }

    public final int capacity() { return capacity; }
    public final int position() { return position; }
    public final int limit() { return limit; }
    public final int remaining() { return limit - position; }
    public final boolean hasRemaining() { return position < limit; }
    public abstract boolean isDirect();
    public abstract boolean isReadOnly();
    public abstract boolean hasArray();

    public Buffer position(int position) {
        if (position < 0 || position > limit) throw new IllegalArgumentException();
        if (mark > position) mark = -1;
        this.position = position;
        return this;
    }

    public Buffer limit(int limit) {
        if (limit < 0 || limit > capacity) throw new IllegalArgumentException();
        this.limit = limit;
        if (position > limit) position = limit;
        if (mark > limit) mark = -1;
        return this;
    }

    public Buffer mark() {
        mark = position;
        return this;
    }

    public Buffer reset() {
        if (mark < 0) throw new InvalidMarkException();
        position = mark;
        return this;
    }

    public Buffer clear() { return restart(capacity); }
    public Buffer flip() { return restart(position); }
    public Buffer rewind() { return restart(limit); }

    private Buffer restart(int limit) {
        this.limit = limit;
        position = 0;
        mark = -1;
        return this;
    }

    /** Moves the position past some bytes, and returns where they start. */
    int advance(int count, boolean writing) {
        if (count > limit - position) throw writing ? new BufferOverflowException() : new BufferUnderflowException();
        return (position += count) - count;
    }

    int checked(int index, int count) {
        if (index < 0 || count > limit - index) throw new IndexOutOfBoundsException();
        return index;
    }
}
