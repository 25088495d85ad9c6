package io.github.boids4j.vector.jit;

import com.sun.management.ThreadMXBean;
import io.github.boids4j.engine.kernel.Kernels;
import io.github.boids4j.engine.kernel.Op;
import io.github.boids4j.engine.kernel.Sample;
import java.lang.foreign.Arena;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Runs kernels on their operations' own samples, and tells whether they still box their vectors. */
final class Rehearsal {
    /** Calls on an empty tile cost next to nothing, and count as much as any towards C2's threshold. */
    private static final int IDLE_CALLS = 150;

    /** Whether a round allocated. */
    enum Outcome {
        BOXED,
        UNBOXED,
        UNMEASURED
    }

    private final Kernels kernels;
    private final Object threads = ManagementFactory.getThreadMXBean();
    private final Sample[] samples = new Sample[Sample.VARIANTS];
    private final Sample empty;
    private final Map<Op<?>, Round<?>> rounds = new HashMap<>();

    Rehearsal(Kernels kernels) {
        this.kernels = kernels;
        Arena arena = Arena.ofAuto();
        Arrays.setAll(samples, variant -> new Sample(variant, false, arena));
        empty = new Sample(0, true, arena);
    }

    /** Closing the last simulation waits for this thread, so it cuts a round short. The outcome then means nothing. */
    static boolean isStopping() {
        return Thread.currentThread().isInterrupted();
    }

    /** Unless it is thorough, a round leaves out the other samples once one has allocated: boxed, they are very slow. */
    Outcome run(Op<?> op, boolean isThorough) {
        Round<?> round = rounds.computeIfAbsent(op, Round::new);
        long before = allocatedBytes();
        for (int i = 0; i < samples.length && !isStopping() && (isThorough || allocatedBytes() == before); i++) {
            round.runNextSample();
        }
        round.idle();
        return before < 0 ? Outcome.UNMEASURED : allocatedBytes() == before ? Outcome.UNBOXED : Outcome.BOXED;
    }

    private final class Round<A> {
        private final Op<A> op;
        private final List<A> arguments;
        private final A idle;
        private int variant;

        Round(Op<A> op) {
            this.op = op;
            arguments = Stream.of(samples).map(op::sample).toList();
            idle = op.sample(empty);
        }

        void runNextSample() {
            samples[variant].reset();
            kernels.run(op, arguments.get(variant));
            variant = (variant + 1) % samples.length;
        }

        void idle() {
            for (int call = 0; call < IDLE_CALLS && !isStopping(); call++) {
                kernels.run(op, idle);
            }
        }
    }

    private long allocatedBytes() {
        return threads instanceof ThreadMXBean counter && counter.isThreadAllocatedMemorySupported()
                ? counter.getCurrentThreadAllocatedBytes()
                : -1;
    }
}
