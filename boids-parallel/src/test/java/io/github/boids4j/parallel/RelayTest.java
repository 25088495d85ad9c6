package io.github.boids4j.parallel;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.boids4j.EngineOptions;
import io.github.boids4j.Schooling;
import io.github.boids4j.World;
import io.github.boids4j.scalar.KernelSource;
import io.github.boids4j.scalar.PassEngine;
import io.github.boids4j.scalar.Runner;
import io.github.boids4j.scalar.kernel.Kernel;
import io.github.boids4j.scalar.kernel.Kernels;
import io.github.boids4j.scalar.kernel.Op;
import io.github.boids4j.scalar.kernel.Tile;
import io.github.boids4j.spi.Draws;
import io.github.boids4j.spi.FlockSetup;
import io.github.boids4j.spi.FlockState;
import io.github.boids4j.spi.Rows;
import io.github.boids4j.spi.Space;
import io.github.boids4j.spi.Step;
import io.github.boids4j.vector.VectorProvider;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** How much of a leg is packed depends on timing, so these tests hold threads up in their kernels. */
@Tag("widths")
@Timeout(value = 2, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class RelayTest {
    private static final int LEG = 2 * Tile.SIZE;

    /** Three legs, and a last one that ends inside a vector. */
    private static final int BOIDS = 3 * LEG + 3;

    private static final Schooling DENSE = Schooling.defaults().withGrid3d(3, 3, 3);

    static Stream<Arguments> handovers() {
        Schooling capped = DENSE.withCap(25).withRepresentative(Schooling.Representative.FIRST);
        Schooling sparse = Schooling.defaults().withHashedCells(4096).withCellSize(2);
        return Stream.of(DENSE, capped, sparse)
                .flatMap(rules -> Stream.of(
                        Arguments.of(rules, 1, false), Arguments.of(rules, 1, true), Arguments.of(rules, 2, true)));
    }

    @ParameterizedTest
    @MethodSource("handovers")
    void theBitsAreTheSameWhereverInALegItsTurnComes(Schooling rules, int packedTiles, boolean vectors) {
        CountDownLatch packed = new CountDownLatch(1), handedOver = new CountDownLatch(1);
        Kernels kernels = vectors ? bestKernels() : Kernels.SCALAR;
        kernels = before(kernels, Op.LOCATE, tile -> {
            if (tile.firstRow == 0) {
                await(packed);
            } else if (tile.firstRow == 2 * LEG) {
                handedOver.countDown();
            }
        });
        kernels = before(kernels, Op.PACK, tile -> {
            if (tile.firstRow == LEG + (packedTiles - 1) * Tile.SIZE) {
                packed.countDown();
                await(handedOver);
            }
        });
        assertThat(headingsAfterSteps(rules, kernels, new ForkJoinRunner(2, null)))
                .isEqualTo(headingsAfterSteps(rules, Kernels.SCALAR, Runner.SERIAL));
    }

    @Test
    void aCallerWithNoHelpPacksNothing() {
        ForkJoinPool absent = new ForkJoinPool(1);
        absent.close();
        AtomicInteger packs = new AtomicInteger();
        Kernels kernels = before(Kernels.SCALAR, Op.PACK, _ -> packs.incrementAndGet());
        assertThat(headingsAfterSteps(DENSE, kernels, new ForkJoinRunner(3, absent)))
                .isEqualTo(headingsAfterSteps(DENSE, Kernels.SCALAR, Runner.SERIAL));
        assertThat(packs).hasValue(0);
    }

    @Test
    void aLegThatFailsLeavesNoThreadWaitingForIt() {
        CountDownLatch packing = new CountDownLatch(1);
        Error failure = new OutOfMemoryError("made up");
        Kernels kernels = before(before(Kernels.SCALAR, Op.PACK, _ -> packing.countDown()), Op.SCATTER, _ -> {
            await(packing);
            throw failure;
        });
        assertThatThrownBy(() -> headingsAfterSteps(DENSE, kernels, new ForkJoinRunner(2, null)))
                .isSameAs(failure);
    }

    private static Kernels bestKernels() {
        KernelSource source = VectorProvider.bestKernels(EngineOptions.named("parallel"));
        Kernels kernels = source.current();
        source.close();
        return kernels;
    }

    private static Kernels before(Kernels kernels, Op op, Kernel hook) {
        return kernels.with(op, kernels.lanes(op), hook, tile -> kernels.run(op, tile));
    }

    private static void await(CountDownLatch latch) {
        try {
            assertThat(latch.await(1, TimeUnit.MINUTES)).isTrue();
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    /** The second step starts from cells that the first has left. */
    private static float[] headingsAfterSteps(Schooling rules, Kernels kernels, Runner runner) {
        Rows rows = school();
        Step step = new Step(new Space(World.box3d(24, 24, 24)));
        step.flocks = List.of(new FlockState(rows, FlockSetup.of(rules)));
        step.dt = 0.1f;
        PassEngine engine = engine(kernels, runner);
        try {
            engine.step(step);
            engine.step(step);
            return rows.velocities(0).asSlice(0, 4L * BOIDS).toArray(JAVA_FLOAT);
        } finally {
            engine.release(step.flocks.getFirst());
            engine.close();
            rows.free();
        }
    }

    private static Rows school() {
        Rows rows = new Rows(3, true);
        rows.reserve(BOIDS);
        rows.setSize(BOIDS);
        for (int axis = 0; axis < 3; axis++) {
            for (int row = 0; row < BOIDS; row++) {
                rows.positions(axis).setAtIndex(JAVA_FLOAT, row, 24 * Draws.uniform(axis, row));
                rows.velocities(axis).setAtIndex(JAVA_FLOAT, row, Draws.uniform(3 + axis, row) - 0.5f);
            }
        }
        return rows;
    }

    private static PassEngine engine(Kernels kernels, Runner runner) {
        KernelSource source = new KernelSource() {
            @Override
            public Kernels current() {
                return kernels;
            }

            @Override
            public String name() {
                return "held up";
            }
        };
        System.setProperty("boids4j.grain", Integer.toString(LEG));
        try {
            return new PassEngine(source, runner, EngineOptions.named("parallel"));
        } finally {
            System.clearProperty("boids4j.grain");
        }
    }
}
