package com.example;

import java.util.Iterator;

public class Nesting {
    private int secret = 1;

    abstract static class Early {
        Early() { show(); }
        abstract void show();
    }

    class Inner {
        int depth = secret + 1;
        Inner() { this(5); }
        Inner(long extra) { depth += extra + secret; }
        class Innermost { int total() { return secret++ + depth + Nesting.this.secret; } }
    }

    static class Outside extends Inner {
        Outside(Nesting outer) { outer.super(); }
    }

    static class Box<T> {
        T value;
        T get() { return value; }
        void set(T value) { this.value = value; }
    }

    static class Text extends Box<String> implements Comparable<Text> {
        @Override String get() { return "<" + super.get() + ">"; }
        @Override void set(String value) { super.set(value + "!"); }
        public int compareTo(Text other) { return 7; }
    }

    enum Empty { }

    enum Operation {
        PLUS("+") { int apply(int a, int b) { return a + b; } },
        TIMES { int apply(int a, int b) { return a * b; } };

        static final int COUNT = values().length;
        final String sign;
        Operation() { this("*"); }
        Operation(String sign) { this.sign = sign; }
        abstract int apply(int a, int b);
    }

    Iterable<Long> countdown(final long from, final String label) {
        class Counter implements Iterator<Long> {
            long left = from;
            public boolean hasNext() { return left > 0; }
            public Long next() { return left-- * secret; }
            public void remove() { }
            Counter fresh() { return new Counter(); }
        }
        class Loud extends Counter {
            public Long next() { System.out.print(label); return super.next(); }
        }
        return new Iterable<Long>() {
            public Iterator<Long> iterator() { return new Counter().fresh().hasNext() ? new Loud() : null; }
        };
    }

    @SuppressWarnings({"unchecked", "rawtypes"})
    public static void main(final String[] args) {
        final String captured = "set before super() " + args.length;
        Early early = new Early() { void show() { System.out.println(captured); } };
        Nesting outer = new Nesting();
        Nesting.Inner.Innermost innermost = outer.new Inner().new Innermost();
        System.out.println(innermost.total() + " " + new Outside(outer).depth + " " + outer.new Inner(1) { int d = depth; }.d);
        for (long n : outer.countdown(2, "#")) System.out.println(n);
        System.out.println(early.getClass().getName() + " " + innermost.getClass().getName());

        Box raw = new Text();
        raw.set("x");
        System.out.println(raw.get() + " " + ((Comparable) raw).compareTo(raw));
        try { raw.set(1); } catch (ClassCastException e) { System.out.println("the bridge casts"); }
        try { outer = null; outer.new Inner(); } catch (NullPointerException e) { System.out.println("no outer"); }

        Operation.values()[0] = null;
        for (Operation op : Operation.values()) {
            switch (op) {
                case TIMES: System.out.print("last: ");
                default: System.out.println(op + op.sign + op.apply(3, 4) + op.ordinal() + op.getClass().getName());
            }
        }
        System.out.println(Operation.valueOf("TIMES") + " " + Operation.COUNT + Empty.values().length);
        try { Operation.valueOf("x"); } catch (IllegalArgumentException e) { System.out.println(e.getMessage()); }
    }
}
