package io.github.boids4j.vector;

import com.sun.management.ThreadMXBean;
import io.github.boids4j.scalar.kernel.Kernels;
import io.github.boids4j.scalar.kernel.Op;
import java.lang.foreign.MemorySegment;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/**
 * Switches each operation from its scalar kernel to its vector one once C2 has compiled that, since until then vector
 * code is a hundred times slower. A background thread rehearses the operations in use. One that runs without allocating
 * has been compiled. Both kernels give the same bits, so the moment of the switch does not matter.
 */
final class WarmUp {
    static final WarmUp SHARED = new WarmUp();

    /** Enough to pass C2's threshold. Further rounds only check on it, and leave it the processor. */
    private static final int BUSY_ROUNDS = 35;

    /** The scalar kernels get the compilers first, or the steps that they stand in for would crawl. */
    private static final Duration HEAD_START = Duration.ofMillis(400);

    private static final Duration PAUSE = Duration.ofMillis(2);

    /** A kernel that still allocates after this many rounds has no instructions on this CPU, and stays scalar. */
    private static final int MAX_ROUNDS = 5000;

    private static final Duration MAX_WAIT = Duration.ofSeconds(20);

    private final int processors = Runtime.getRuntime().availableProcessors();
    private final Set<Op> requested = ConcurrentHashMap.newKeySet();
    private final Map<Op, Integer> roundsOfPending = new EnumMap<>(Op.class);
    private volatile Kernels kernels = Kernels.SCALAR;
    private volatile boolean rehearsing;
    private boolean awaited;
    private int users;

    private WarmUp() {
        // Uncompiled vector code loads this kind of segment. Loaded later, it would undo the compiled scalar kernels.
        var _ = MemorySegment.ofArray(new byte[0]);
        Kernels standIns = Kernels.SCALAR;
        for (Op op : Op.values()) {
            standIns = standIns.with(op, Kernels.SCALAR.lanes(op), tile -> {
                if (!rehearsing || !requested.contains(op)) {
                    request(op);
                }
                Kernels.SCALAR.run(op, tile);
            });
        }
        kernels = standIns;
    }

    Kernels kernels() {
        return kernels;
    }

    /** Whether no kernel has run yet, or the rehearsal and the compilers have only one processor to go to. */
    boolean needsOtherCores() {
        return requested.isEmpty() || (rehearsing && processors <= 2);
    }

    synchronized boolean isWarm() {
        return !requested.isEmpty() && roundsOfPending.isEmpty();
    }

    synchronized void addUser() {
        users++;
    }

    /** The thread ends with the last simulation, and the next one starts it again. */
    synchronized void removeUser() {
        users--;
    }

    synchronized void await(Set<Op> ops) {
        ops.forEach(this::request);
        awaited = true;
        notifyAll();
        waitWhile(() -> ops.stream().anyMatch(roundsOfPending::containsKey), MAX_WAIT);
    }

    private synchronized void request(Op op) {
        // A school that waits on one thread will need these next, and a second rehearsal would hold it up again.
        if (op == Op.SCATTER && processors == 2) {
            request(Op.PACK);
            request(Op.DELIVER);
        }
        if (requested.add(op)) {
            roundsOfPending.put(op, 0);
        }
        if (!rehearsing && !roundsOfPending.isEmpty()) {
            rehearsing = true;
            Thread.ofPlatform().name("boids4j-warm-up").daemon().start(this::rehearse);
        }
    }

    private void rehearse() {
        giveHeadStart();
        try (Rehearsal rehearsal = new Rehearsal()) {
            rehearse(rehearsal);
        }
    }

    private synchronized void giveHeadStart() {
        waitWhile(() -> !awaited, HEAD_START);
    }

    private void waitWhile(BooleanSupplier condition, Duration atMost) {
        long deadline = System.nanoTime() + atMost.toNanos();
        try {
            while (condition.getAsBoolean() && System.nanoTime() - deadline < 0) {
                TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void rehearse(Rehearsal rehearsal) {
        for (Set<Op> ops = pending(); !ops.isEmpty(); ops = pending()) {
            boolean busy = false;
            for (Op op : ops) {
                long before = allocatedBytes();
                rehearsal.run(op);
                // A JVM that cannot count allocations gets its vector kernels unchecked, and late.
                boolean unmeasured = before < 0;
                busy |= record(op, !unmeasured && allocatedBytes() == before, unmeasured) < BUSY_ROUNDS;
            }
            if (!busy) {
                LockSupport.parkNanos(PAUSE.toNanos());
            }
        }
    }

    /** Empty when the thread is to end. */
    private synchronized Set<Op> pending() {
        rehearsing = users > 0 && !roundsOfPending.isEmpty();
        return rehearsing ? EnumSet.copyOf(roundsOfPending.keySet()) : Set.of();
    }

    /** Returns the number of rounds that the operation has had. */
    private synchronized int record(Op op, boolean compiled, boolean unmeasured) {
        int rounds = roundsOfPending.merge(op, 1, Integer::sum);
        if (compiled || rounds == MAX_ROUNDS) {
            kernels = kernels.with(op, compiled || unmeasured ? VectorKernels.ALL : Kernels.SCALAR);
            roundsOfPending.remove(op);
            notifyAll();
        }
        return rounds;
    }

    private static long allocatedBytes() {
        return Meter.THREADS instanceof ThreadMXBean threads && threads.isThreadAllocatedMemorySupported()
                ? threads.getCurrentThreadAllocatedBytes()
                : -1;
    }

    /** Loads on the background thread. */
    private static final class Meter {
        static final Object THREADS = ManagementFactory.getThreadMXBean();
    }
}
