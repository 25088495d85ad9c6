package io.github.boids4j.scalar;

import io.github.boids4j.scalar.kernel.Kernels;
import io.github.boids4j.scalar.kernel.Op;
import java.util.Set;

/** Gives an engine its kernels, anew for each step. */
public interface KernelSource {
    Kernels current();

    /** Whether the JIT would make better use of the other cores than a step would. */
    default boolean needsOtherCores() {
        return false;
    }

    /** Names the kernels, such as {@code "scalar"}. */
    String name();

    /** Says why these are not the fastest kernels, or is empty. */
    default String caveat() {
        return "";
    }

    /** Returns once the JIT has compiled these operations. */
    default void warmUp(Set<Op> ops) {}

    default void close() {}

    static KernelSource scalar(String caveat) {
        return new KernelSource() {
            @Override
            public Kernels current() {
                return Kernels.SCALAR;
            }

            @Override
            public String name() {
                return "scalar";
            }

            @Override
            public String caveat() {
                return caveat;
            }
        };
    }
}
