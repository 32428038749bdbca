package java.lang;

abstract class AbstractStringBuilder implements CharSequence {
    char[] value; // until 8
    byte[] value; // since 9
    byte coder; // since 9
    int count;

    AbstractStringBuilder(int capacity, int coder) { adopt(Chars.allocate(capacity, coder), coder); }

    private void adopt(Object array, int coder) {
        value = (char[]) array; // until 8
        value = (byte[]) array; // since 9
        this.coder = (byte) coder; // since 9
    }

    final int coder() { return Chars.UTF16; } // until 8
    final int coder() { return coder; } // since 9
    public int capacity() { return value.length; } // until 8
    public int capacity() { return value.length >> coder; } // since 9
    public int length() { return count; }
    public void trimToSize() { if (count < capacity()) reallocate(count, coder()); }
    public void ensureCapacity(int needed) { if (needed > capacity()) grow(needed); }

    private void grow(int needed) {
        if (needed < 0) throw new OutOfMemoryError();
        int doubled = capacity() * 2 + 2;
        reallocate(doubled > needed ? doubled : needed, coder());
    }

    private void reallocate(int capacity, int newCoder) {
        Object array = Chars.allocate(capacity, newCoder);
        Chars.copy(value, coder(), 0, array, newCoder, 0, count);
        adopt(array, newCoder);
    }

    /** Makes room at the end for characters of the given coder, and returns where it starts. */
    private int extend(int extra, int extraCoder) {
        int end = count;
        if (extra > capacity() - end) grow(end + extra);
        if (extraCoder > coder) reallocate(capacity(), extraCoder); // since 9
        count = end + extra;
        return end;
    }

    final void add(String text) {
        if (text == null) text = "null";
        int length = text.length();
        int textCoder = text.coder();
        int at = extend(length, textCoder);
        Chars.copy(text.value, textCoder, 0, value, coder(), at, length);
    }

    final void add(Object array, int arrayCoder, int from, int length) {
        int at = extend(length, Chars.coderFor(array, arrayCoder, from, length));
        Chars.copy(array, arrayCoder, from, value, coder(), at, length);
    }

    final void add(CharSequence text, int start, int end) {
        if (text == null) text = "null";
        if (start < 0 || start > end || end > text.length()) {
            throw new IndexOutOfBoundsException("start " + start + ", end " + end + ", s.length() " + text.length()); // until 8
            throw new IndexOutOfBoundsException(Chars.badRange(start, end, text.length()).getMessage()); // since 9
        }
        if (text instanceof AbstractStringBuilder) {
            AbstractStringBuilder builder = (AbstractStringBuilder) text;
            add(builder.value, builder.coder(), start, end - start);
        } else {
            String string = text.toString();
            add(string.value, string.coder(), start, end - start);
        }
    }

    final void add(char c) {
        int at = extend(1, Chars.coderFor(c));
        Chars.put(value, coder(), at, c);
    }

    final void add(long number) {
        int at = extend(Chars.countDigits(number), Chars.NARROWEST);
        Chars.putDigits(number, value, coder(), at);
    }

    /** Puts text in the place of a range, whose end may lie beyond the last character. */
    final void splice(int start, int end, String text) {
        if (end > count) end = count;
        if (start > end) throw new StringIndexOutOfBoundsException(); // until 8
        Chars.checkRange(start, end, count);
        int tail = count - end;
        extend(text.length() - (end - start), text.coder());
        Chars.copy(value, coder(), end, value, coder(), start + text.length(), tail);
        text.copyTo(value, coder(), start);
    }

    final void addAt(int offset, String text) {
        if (offset < 0 || offset > count) throw Chars.badOffset(offset, count);
        splice(offset, offset, text == null ? "null" : text);
    }

    /** Reverses the characters, but keeps each surrogate pair in order. */
    final void flip() {
        for (int i = 0; i < count / 2; i++) swap(i, count - 1 - i);
        for (int i = 1; i < count; i++) {
            if (Character.isLowSurrogate(charAt(i - 1)) && Character.isHighSurrogate(charAt(i))) swap(i - 1, i++);
        }
    }

    private void swap(int i, int j) {
        char c = charAt(i);
        Chars.put(value, coder(), i, charAt(j));
        Chars.put(value, coder(), j, c);
    }

    final int checked(int index) {
        if (index < 0 || index >= count) throw Chars.badIndex(index, count);
        return index;
    }

    public char charAt(int index) { return Chars.get(value, coder(), checked(index)); }

    public void setCharAt(int index, char c) {
        checked(index);
        extend(0, Chars.coderFor(c));
        Chars.put(value, coder(), index, c);
    }

    public void setLength(int length) {
        if (length < 0) throw Chars.outOfRange(length);
        ensureCapacity(length);
        while (count < length) add('\0');
        count = length;
    }

    public int indexOf(String part) { return indexOf(part, 0); }
    public int indexOf(String part, int from) { return Chars.indexOf(value, coder(), count, part, from); }
    public int lastIndexOf(String part) { return lastIndexOf(part, count); }
    public int lastIndexOf(String part, int from) { return Chars.lastIndexOf(value, coder(), count, part, from); }
    public CharSequence subSequence(int start, int end) { return substring(start, end); }
    public String substring(int start) { return substring(start, count); }

    public String substring(int start, int end) {
        Chars.checkRange(start, end, count);
        return new String(value, coder(), start, end - start);
    }

    public int codePointAt(int index) { return substring(checked(index), Math.min(index + 2, count)).codePointAt(0); }
    public void getChars(int start, int end, char[] target, int to) { substring(start, end).getChars(0, end - start, target, to); }

    public java.util.stream.IntStream chars() { return toString().chars(); } // since 8
}
