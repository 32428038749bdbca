package java.util.concurrent;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.LinkedList;
import java.util.function.*;

public class CompletableFuture<T> extends Outcome<T> implements Future<T> { // since 8
    private final LinkedList<Runnable> dependents = new LinkedList<>();

    boolean settle(T value, Throwable failure) {
        if (!super.settle(value, failure)) return false;
        while (!dependents.isEmpty()) dependents.pop().run();
        return true;
    }

    Throwable cause() { return failure instanceof CompletionException ? failure.getCause() : failure; }
    private static CompletionException wrapped(Throwable thrown) { return thrown instanceof CompletionException ? (CompletionException) thrown : new CompletionException(thrown); }

    private void whenDone(Runnable action) {
        synchronized (this) { if (!isDone()) { dependents.push(action); return; } }
        action.run();
    }

    /** Returns a future of what a step gives, which runs once this one is done. A step passes a failure on by calling join. */
    private <U> CompletableFuture<U> then(Supplier<? extends U> step, Executor executor) {
        CompletableFuture<U> next = new CompletableFuture<U>();
        whenDone(() -> executor.execute(() -> {
            try { next.complete(step.get()); } catch (Throwable thrown) { next.completeExceptionally(wrapped(thrown)); }
        }));
        return next;
    }

    private <U> CompletableFuture<U> then(Supplier<? extends U> step) { return this.<U>then(step, Runnable::run); }

    public static <U> CompletableFuture<U> completedFuture(U value) { CompletableFuture<U> done = new CompletableFuture<U>(); done.complete(value); return done; }
    public static <U> CompletableFuture<U> supplyAsync(Supplier<U> work) { return supplyAsync(work, ForkJoinPool.COMMON); }
    public static <U> CompletableFuture<U> supplyAsync(Supplier<U> work, Executor executor) { return completedFuture(null).<U>then(work, executor); }
    public static CompletableFuture<Void> runAsync(Runnable work) { return runAsync(work, ForkJoinPool.COMMON); }
    public static CompletableFuture<Void> runAsync(Runnable work, Executor executor) { return supplyAsync(() -> { work.run(); return null; }, executor); }

    public static CompletableFuture<Void> allOf(CompletableFuture<?>... all) {
        CompletableFuture<Void> every = new CompletableFuture<Void>();
        AtomicInteger left = new AtomicInteger(all.length + 1);
        Runnable one = () -> { if (left.decrementAndGet() == 0) every.complete(null); };
        for (CompletableFuture<?> each : all) each.whenDone(one);
        one.run();
        return every.thenRun(() -> { for (CompletableFuture<?> each : all) each.join(); });
    }

    public static CompletableFuture<Object> anyOf(CompletableFuture<?>... all) {
        CompletableFuture<Object> first = new CompletableFuture<Object>();
        for (CompletableFuture<?> each : all) each.whenDone(() -> first.settle(each.value, each.failure));
        return first;
    }

    public boolean complete(T value) { return settle(value, null); }
    public boolean completeExceptionally(Throwable failure) { return settle(null, failure); }
    public boolean isCompletedExceptionally() { return failure != null; }
    public T join() { awaitQuietly(); if (failure != null) throw isCancelled() ? (CancellationException) failure : wrapped(failure); return value; }
    public T getNow(T fallback) { return isDone() ? join() : fallback; }
    public <U> CompletableFuture<U> thenApply(Function<? super T, ? extends U> change) { return this.<U>then(() -> change.apply(join())); }
    public <U> CompletableFuture<U> thenApplyAsync(Function<? super T, ? extends U> change) { return thenApplyAsync(change, ForkJoinPool.COMMON); }
    public <U> CompletableFuture<U> thenApplyAsync(Function<? super T, ? extends U> change, Executor executor) { return this.<U>then(() -> change.apply(join()), executor); }
    public CompletableFuture<Void> thenAccept(Consumer<? super T> action) { return thenApply(x -> { action.accept(x); return null; }); }
    public CompletableFuture<Void> thenAcceptAsync(Consumer<? super T> action) { return thenAcceptAsync(action, ForkJoinPool.COMMON); }
    public CompletableFuture<Void> thenAcceptAsync(Consumer<? super T> action, Executor executor) { return thenApplyAsync(x -> { action.accept(x); return null; }, executor); }
    public CompletableFuture<Void> thenRun(Runnable action) { return thenAccept(x -> action.run()); }
    public <U> CompletableFuture<U> handle(BiFunction<? super T, Throwable, ? extends U> change) { return this.<U>then(() -> change.apply(value, failure)); }
    public CompletableFuture<T> exceptionally(Function<Throwable, ? extends T> recover) { return handle((x, thrown) -> thrown == null ? x : recover.apply(thrown)); }
    public CompletableFuture<T> whenComplete(BiConsumer<? super T, ? super Throwable> action) { return handle((x, thrown) -> { action.accept(x, thrown); return join(); }); }
    public <U, V> CompletableFuture<V> thenCombine(CompletableFuture<? extends U> other, BiFunction<? super T, ? super U, ? extends V> both) { return allOf(this, other).<V>thenApply(x -> both.apply(value, other.value)); }

    public <U> CompletableFuture<U> thenCompose(Function<? super T, ? extends CompletableFuture<U>> change) {
        CompletableFuture<U> last = new CompletableFuture<U>();
        thenAccept(x -> change.apply(x).whenComplete(last::settle)).whenComplete((x, thrown) -> { if (thrown != null) last.completeExceptionally(thrown); });
        return last;
    }
}
