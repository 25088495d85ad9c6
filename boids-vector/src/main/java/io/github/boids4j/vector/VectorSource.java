package io.github.boids4j.vector;

import io.github.boids4j.scalar.KernelSource;
import io.github.boids4j.scalar.kernel.Kernels;
import io.github.boids4j.scalar.kernel.Op;
import java.util.Set;

/** Gives an engine the vector kernels: at once, or each as the {@link WarmUp} has it compiled. */
final class VectorSource implements KernelSource {
    private final boolean startsScalar;

    VectorSource(boolean startsScalar) {
        this.startsScalar = startsScalar;
        WarmUp.SHARED.addUser();
    }

    @Override
    public Kernels current() {
        return startsScalar ? WarmUp.SHARED.kernels() : VectorKernels.ALL;
    }

    @Override
    public boolean needsOtherCores() {
        return startsScalar && WarmUp.SHARED.needsOtherCores();
    }

    @Override
    public String name() {
        return Lanes.BITS + "-bit vector";
    }

    @Override
    public String caveat() {
        return startsScalar && !WarmUp.SHARED.isWarm()
                ? "scalar kernels stand in until the JIT has compiled the vector ones, which warmUp() waits for"
                : "";
    }

    @Override
    public void warmUp(Set<Op> ops) {
        WarmUp.SHARED.await(ops);
    }

    @Override
    public void close() {
        WarmUp.SHARED.removeUser();
    }
}
