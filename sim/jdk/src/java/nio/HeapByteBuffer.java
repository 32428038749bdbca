package java.nio;

final class HeapByteBuffer extends ByteBuffer {
    HeapByteBuffer(int capacity, byte[] array, int offset) { super(capacity, array, offset); }

    ByteBuffer part(int from, int length) { return new HeapByteBuffer(length, hb, arrayOffset() + from); }
}
