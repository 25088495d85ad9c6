package io.github.boids4j.vector.jit;

import io.github.boids4j.engine.kernel.Kernels;
import io.github.boids4j.engine.kernel.Op;
import java.lang.foreign.MemorySegment;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Switches each operation from its scalar kernel to its vector one once C2 has compiled that, since until then vector
 * code is a hundred times slower. A background thread rehearses the operations in use, and one that runs without
 * allocating has been compiled. Both kernels give the same bits, so the moment of the switch does not matter.
 */
public final class WarmUp {
    /** Enough to show C2 every branch. Further rounds are short, and leave it the processor. */
    private static final int BUSY_ROUNDS = 35;

    /** A kernel that still allocates after this many rounds has no instructions on this CPU, and stays scalar. */
    private static final int MAX_ROUNDS = 8000;

    /** The scalar kernels get the compilers first, or the steps that they stand in for would crawl. */
    private static final long HEAD_START_NANOS = 400_000_000;

    private static final long PAUSE_NANOS = 2_000_000;

    private final Supplier<Kernels> vectorKernels;
    private final int maxRounds;
    private final boolean hasFewCores = Runtime.getRuntime().availableProcessors() <= 2;

    /** Every operation that was ever requested is in one of these. */
    private final Map<Op<?>, Integer> roundsOfPending = new LinkedHashMap<>();

    private final Map<Op<?>, Boolean> isCompiled = new HashMap<>();

    private volatile Kernels compiled;
    private volatile boolean hasPending;
    private volatile long startTime;
    private volatile String failure = "";
    private volatile @Nullable Thread thread;
    private int users;

    /** It outlasts a thread, since a study of short runs starts and ends many. */
    private @Nullable Rehearsal rehearsal;

    /** The vector kernels are first asked for on the background thread, since linking them takes a while. */
    public WarmUp(Kernels standIns, Supplier<Kernels> vectorKernels) {
        this(standIns, vectorKernels, MAX_ROUNDS);
    }

    WarmUp(Kernels standIns, Supplier<Kernels> vectorKernels, int maxRounds) {
        // Uncompiled vector code loads this kind of segment. Loaded later, it would undo the compiled scalar kernels.
        var _ = MemorySegment.ofArray(new byte[0]);
        compiled = standIns;
        this.vectorKernels = vectorKernels;
        this.maxRounds = maxRounds;
    }

    /** Returns what the user must run when it ends. The thread ends with the last, and the next starts it again. */
    public synchronized Runnable addUser() {
        users++;
        return this::removeUser;
    }

    /** Vector kernels where they are compiled, and scalar ones elsewhere. */
    Kernels compiledKernels() {
        if (hasPending && thread == null && System.nanoTime() - startTime >= 0) {
            start();
        }
        return compiled;
    }

    /** All the vector kernels, compiled or not, unless they fail to link. */
    Kernels vectorKernels() {
        try {
            return failure.isEmpty() ? vectorKernels.get() : compiled;
        } catch (LinkageError e) {
            fail(e);
            return compiled;
        }
    }

    /** Why there will be no more vector kernels, or empty. */
    String failure() {
        return failure;
    }

    /** Whether the rehearsal and the compilers have only one processor to go to. */
    boolean needsOtherCores() {
        return hasFewCores && hasPending;
    }

    synchronized boolean isPending(Collection<Op<?>> ops) {
        return ops.stream().anyMatch(roundsOfPending::containsKey);
    }

    synchronized boolean staysBoxed(Op<?> op) {
        return !isCompiled.getOrDefault(op, true);
    }

    synchronized void request(Collection<Op<?>> ops) {
        if (isCompiled.isEmpty() && !hasPending) {
            startTime = System.nanoTime() + HEAD_START_NANOS;
        }
        for (Op<?> op : ops) {
            if (failure.isEmpty() && !isCompiled.containsKey(op)) {
                roundsOfPending.putIfAbsent(op, 0);
                hasPending = true;
            }
        }
    }

    synchronized void await(Collection<Op<?>> ops) {
        request(ops);
        try {
            while (isPending(ops) && users > 0) {
                start();
                wait();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized void start() {
        if (thread == null && users > 0) {
            Thread started =
                    Thread.ofPlatform().name("boids4j-warm-up").daemon().start(this::rehearse);
            thread = started;
        }
    }

    private void removeUser() {
        Thread last;
        synchronized (this) {
            last = --users == 0 ? thread : null;
        }
        if (last != null) {
            last.interrupt();
            try {
                last.join();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private void rehearse() {
        try {
            Kernels kernels = vectorKernels.get();
            rehearsal = rehearsal == null ? new Rehearsal(kernels) : rehearsal;
            for (List<Op<?>> ops = pending(); !ops.isEmpty(); ops = pending()) {
                boolean busy = false;
                for (int i = 0; i < ops.size() && !Rehearsal.isStopping(); i++) {
                    Rehearsal.Outcome outcome = rehearsal.run(ops.get(i), roundsOf(ops.get(i)) < BUSY_ROUNDS);
                    busy |= !Rehearsal.isStopping() && record(ops.get(i), outcome, kernels) < BUSY_ROUNDS;
                }
                LockSupport.parkNanos(busy ? 0 : PAUSE_NANOS);
            }
        } catch (RuntimeException | Error e) {
            fail(e);
        } finally {
            end();
        }
    }

    /** Empty when the thread is to end. */
    private synchronized List<Op<?>> pending() {
        return Rehearsal.isStopping() ? List.of() : List.copyOf(roundsOfPending.keySet());
    }

    private synchronized int roundsOf(Op<?> op) {
        return roundsOfPending.getOrDefault(op, 0);
    }

    private synchronized void end() {
        thread = null;
        rehearsal = hasPending ? rehearsal : null;
        notifyAll();
    }

    /** Returns the number of rounds that the operation has had. */
    private synchronized int record(Op<?> op, Rehearsal.Outcome outcome, Kernels kernels) {
        int rounds = roundsOfPending.merge(op, 1, Integer::sum);
        if (outcome == Rehearsal.Outcome.UNBOXED || rounds >= maxRounds) {
            // A JVM that cannot count allocations gets its vector kernels unchecked, and late.
            boolean isGood = outcome != Rehearsal.Outcome.BOXED;
            compiled = isGood ? compiled.with(op, kernels) : compiled;
            isCompiled.put(op, isGood);
            roundsOfPending.remove(op);
            hasPending = !roundsOfPending.isEmpty();
            notifyAll();
        }
        return rounds;
    }

    private synchronized void fail(Throwable cause) {
        failure = "the vector kernels failed, so scalar ones run instead: " + cause;
        roundsOfPending.clear();
        hasPending = false;
    }
}
