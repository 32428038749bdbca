package java.nio;

import sun.misc.Cleaner;

/** A few dozen bytes on the heap that own a block outside it. The block is freed only after a collection has found this dead. */
final class DirectByteBuffer extends ByteBuffer implements sun.nio.ch.DirectBuffer {
    private final Cleaner cleaner;
    private final Object att; // of a part: the buffer that owns the block, which this keeps alive
    private Object fd; // only here for the size

    DirectByteBuffer(int capacity) {
        super(capacity, null, 0);
        Bits.reserveMemory(capacity);
        try {
            address = Bits.UNSAFE.allocateMemory(Math.max(capacity, 1));
        } catch (OutOfMemoryError refused) {
            Bits.unreserve(capacity);
            throw refused;
        }
        Bits.UNSAFE.setMemory(address, capacity, (byte) 0);
        cleaner = Cleaner.create(this, new Deallocator(address, capacity));
        att = null;
    }

    private DirectByteBuffer(Object owner, long address, int capacity) {
        super(capacity, null, 0);
        this.address = address;
        att = owner;
        cleaner = null;
    }

    ByteBuffer part(int from, int length) { return new DirectByteBuffer(att != null ? att : this, address + from, length); }

    public long address() { return address; }
    public Object attachment() { return att; }
    public Cleaner cleaner() { return cleaner; }

    /** It must not refer to the buffer, or that would never die. */
    private static final class Deallocator implements Runnable {
        private final long address;
        private final int capacity;

        Deallocator(long address, int capacity) {
            this.address = address;
            this.capacity = capacity;
        }

        public void run() {
            Bits.UNSAFE.freeMemory(address);
            Bits.unreserve(capacity);
        }
    }
}
