package java.lang;

import java.util.*;
import jdk.internal.Deadline;

/** It starts with the first hook, and outlasts every other thread that is no daemon in order to run the hooks. */
final class Shutdown extends Thread {
    static final List<Thread> hooks = new Vector<Thread>();
    private static boolean begun;

    static { new Shutdown().start(); }

    private Shutdown() { super("DestroyJavaVM"); setDaemon(false); }

    public void run() {
        for (boolean others = true; others; ) {
            others = false;
            for (Thread thread : all()) if (thread != this && !thread.isDaemon()) { others = true; outlast(thread); }
        }
        runHooks();
    }

    static void add(Thread hook) {
        if (begun) throw new IllegalStateException("Shutdown in progress");
        if (hooks.contains(hook)) throw new IllegalArgumentException("Hook previously registered");
        hooks.add(hook);
    }

    static synchronized void runHooks() {
        if (begun) return;
        begun = true;
        for (Thread hook : hooks) hook.start();
        for (Thread hook : hooks) outlast(hook);
    }

    private static void outlast(Thread thread) { synchronized (thread) { while (thread.isAlive()) Deadline.interruptedIn(thread); } }
}
