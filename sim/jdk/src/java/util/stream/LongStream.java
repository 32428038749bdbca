package java.util.stream;

import java.util.*;
import java.util.function.*;

/** Boxes nothing, but in distinct. */
public final class LongStream extends Pipeline<LongPredicate> { // since 8
    LongStream(Consumer<LongPredicate> source) { super(source); }

    public static LongStream empty() { return of(); }
    public static LongStream of(long... all) { return new LongStream(sink -> { for (long x : all) if (!sink.test(x)) return; }); }
    public static LongStream range(long from, long to) { return new LongStream(sink -> { for (long x = from; x < to && sink.test(x); ) x++; }); }
    public static LongStream rangeClosed(long from, long to) { return from > to ? empty() : concat(range(from, to), of(to)); }
    public static LongStream generate(LongSupplier make) { return new LongStream(sink -> { while (sink.test(make.getAsLong())) {} }); }
    public static LongStream iterate(long seed, LongUnaryOperator next) { return new LongStream(sink -> { for (long x = seed; sink.test(x); ) x = next.applyAsLong(x); }); }
    public static LongStream iterate(long seed, LongPredicate more, LongUnaryOperator next) { return iterate(seed, next).takeWhile(more); } // since 9
    public static LongStream concat(LongStream a, LongStream b) { return new LongStream(sink -> { if (a.allMatch(sink)) b.allMatch(sink); }); }

    public LongStream parallel() { return this; }
    public LongStream filter(LongPredicate test) { return new LongStream(then(sink -> x -> !test.test(x) || sink.test(x))); }
    public LongStream takeWhile(LongPredicate test) { return new LongStream(then(sink -> x -> test.test(x) && sink.test(x))); } // since 9
    public LongStream peek(LongConsumer action) { return filter(x -> { action.accept(x); return true; }); }
    public LongStream distinct() { return filter(new HashSet<Long>()::add); }
    public LongStream skip(long count) { long[] countdown = {checked(count)}; return filter(x -> countdown[0]-- <= 0); }
    public LongStream limit(long count) { long[] countdown = {checked(count)}; return count == 0 ? empty() : new LongStream(then(sink -> x -> sink.test(x) && --countdown[0] > 0)); }
    public LongStream sorted() { return new LongStream(sink -> { long[] all = toArray(); Arrays.sort(all); of(all).allMatch(sink); }); }
    public LongStream map(LongUnaryOperator change) { return new LongStream(then(sink -> x -> sink.test(change.applyAsLong(x)))); }
    public LongStream flatMap(LongFunction<? extends LongStream> change) { return new LongStream(then(sink -> x -> change.apply(x).allMatch(sink))); }
    public IntStream mapToInt(LongToIntFunction change) { return new IntStream(then(sink -> x -> sink.test(change.applyAsInt(x)))); }
    public DoubleStream mapToDouble(LongToDoubleFunction change) { return new DoubleStream(then(sink -> x -> sink.test(change.applyAsDouble(x)))); }
    public <R> Stream<R> mapToObj(LongFunction<? extends R> change) { return new Stream<R>(then(sink -> x -> sink.test(change.apply(x)))); }
    public Stream<Long> boxed() { return mapToObj(x -> x); }
    public DoubleStream asDoubleStream() { return mapToDouble(x -> x); }
    private IntStream asIntStream() { return mapToInt(x -> (int) x); }

    public boolean allMatch(LongPredicate test) { boolean[] all = {true}; take().accept(x -> all[0] = test.test(x)); return all[0]; }
    public boolean noneMatch(LongPredicate test) { return allMatch(test.negate()); }
    public boolean anyMatch(LongPredicate test) { return !noneMatch(test); }
    public void forEach(LongConsumer action) { take().accept(x -> { action.accept(x); return true; }); }
    public void forEachOrdered(LongConsumer action) { forEach(action); }
    public <R> R collect(Supplier<R> make, ObjLongConsumer<R> add, BiConsumer<R, R> merge) { R all = make.get(); forEach(x -> add.accept(all, x)); return all; }
    public LongSummaryStatistics summaryStatistics() { LongSummaryStatistics all = new LongSummaryStatistics(); forEach(all); return all; }
    public long count() { return summaryStatistics().getCount(); }
    public long sum() { return (long) summaryStatistics().getSum(); }
    public OptionalDouble average() { LongSummaryStatistics all = summaryStatistics(); return all.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(all.getAverage()); }
    public OptionalLong min() { return reduce(Math::min); }
    public OptionalLong max() { return reduce(Math::max); }
    public OptionalLong findFirst() { return limit(1).max(); }
    public OptionalLong findAny() { return findFirst(); }
    public long reduce(long start, LongBinaryOperator join) { long[] sum = {start}; forEach(x -> sum[0] = join.applyAsLong(sum[0], x)); return sum[0]; }

    public OptionalLong reduce(LongBinaryOperator join) {
        int[] size = {0};
        long sum = reduce(0, (a, b) -> size[0]++ == 0 ? b : join.applyAsLong(a, b));
        return size[0] == 0 ? OptionalLong.empty() : OptionalLong.of(sum);
    }

    public long[] toArray() {
        long[][] all = {new long[16]};
        int[] size = {0};
        forEach(x -> {
            if (size[0] == all[0].length) all[0] = Arrays.copyOf(all[0], 2 * size[0]);
            all[0][size[0]++] = x;
        });
        return Arrays.copyOf(all[0], size[0]);
    }
}
