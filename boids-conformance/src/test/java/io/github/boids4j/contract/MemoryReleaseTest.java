package io.github.boids4j.contract;

import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.boids4j.Checkpoint;
import io.github.boids4j.Flock;
import io.github.boids4j.Flocking;
import io.github.boids4j.Schooling;
import io.github.boids4j.Simulation;
import io.github.boids4j.Snapshot;
import io.github.boids4j.Threading;
import io.github.boids4j.World;
import io.github.boids4j.suite.TestedEngines;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.function.Consumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a simulation no longer needs is freed, even if its user forgets it. */
@Tag(TestedEngines.CORE_ONLY)
class MemoryReleaseTest {
    @Test
    void droppedSimulationsAreFreedWithTheirThreadsButNotUnderAView() throws Exception {
        Map<String, Long> figures = ForkedJvm.figures(ForkedJvm.run(Dropped.class, List.of(Held.TRACKING)));
        assertThat(figures.get("while in use")).isGreaterThan(200 * 24 * 3000);
        assertThat(figures.get("helpers while in use")).isPositive();
        assertThat(figures)
                .containsEntry("read through the view", 2999L)
                .containsEntry("at the end", 0L)
                .containsEntry("helpers at the end", 0L);
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(strings = {"remove", "restore"})
    void flocksThatComeAndGoLeaveNothingBehind(String how) throws Exception {
        Map<String, Long> figures =
                ForkedJvm.figures(ForkedJvm.run(Churn.class, List.of(Held.TRACKING, "-XX:+UseSerialGC"), how));
        assertThat(figures.get("native")).isZero();
        // A flock that stayed behind would take some kilobytes a round.
        assertThat(figures.get("heap")).isLessThan(100L * Churn.ROUNDS);
    }

    static final class Churn {
        /** More than a snapshot could hold at once. */
        static final int ROUNDS = 5000;

        private Churn() {}

        static void main(String[] arguments) throws IOException {
            try (Simulation sim = EngineChoice.SCALAR.start(World.box(300, 300))) {
                Flock resident = sim.addFlock("resident", Flocking.defaults());
                resident.resize(10);
                Checkpoint start = sim.checkpoint(new Checkpoint());
                Consumer<Flock> unload = arguments[0].equals("remove") ? sim::remove : flock -> sim.restore(start);
                churn(resident, unload, 200);
                long offHeap = Held.offHeap();
                long heap = Held.heap();
                churn(resident, unload, ROUNDS);
                System.out.println("heap=" + (Held.heap() - heap));
                System.out.println("native=" + (Held.offHeap() - offHeap));
                Snapshot.save(sim, OutputStream.nullOutputStream());
            }
        }

        private static void churn(Flock resident, Consumer<Flock> unload, int rounds) {
            Simulation sim = resident.getSimulation();
            for (int i = 0; i < rounds; i++) {
                Flock chunk = sim.addFlock("chunk " + i, i % 2 == 0 ? Flocking.defaults() : Schooling.defaults());
                chunk.resize(10);
                chunk.setBehaviour(
                        "look", boid -> boid.accelerate(boid.within(30).getSize(), 0));
                resident.flee(chunk, 20, 100);
                sim.step();
                unload.accept(chunk);
            }
        }
    }

    static final class Dropped {
        private Dropped() {}

        static void main() throws InterruptedException {
            EngineChoice.SCALAR.start(World.box(1, 1)).close();
            long before = Held.offHeap();
            MemorySegment view = useAndDrop(before);
            Held.collectUntil(() -> Held.offHeap() - before < 4 << 20 && helpers() < 3);
            System.gc();
            Thread.sleep(100);
            System.out.println("read through the view=" + view.getAtIndex(JAVA_LONG, 2999));
            view = MemorySegment.NULL;
            Held.collectUntil(() -> Held.offHeap() == before && helpers() == 0);
            System.out.println("at the end=" + (Held.offHeap() - before + view.byteSize()));
            System.out.println("helpers at the end=" + helpers());
        }

        private static MemorySegment useAndDrop(long before) {
            List<Flock> flocks = new ArrayList<>();
            for (int i = 0; i < 200; i++) {
                EngineChoice engine = i % 50 < 2 ? EngineChoice.PARALLEL : EngineChoice.SCALAR;
                Simulation sim = engine.start(World.box(1280, 720));
                Flock flock = sim.addFlock("flock", i % 2 == 0 ? Schooling.defaults() : Flocking.defaults());
                flock.resize(3000);
                // Through a behaviour, the engine refers to its own simulation.
                flock.setBehaviour("drift", Threading.ANY_THREAD, boid -> boid.accelerate(sim.getDt(), 0));
                sim.step();
                flocks.add(flock);
            }
            System.out.println("while in use=" + (Held.offHeap() - before));
            System.out.println("helpers while in use=" + helpers());
            return flocks.getFirst().getIds();
        }

        private static long helpers() {
            return Thread.getAllStackTraces().keySet().stream()
                    .filter(ForkJoinWorkerThread.class::isInstance)
                    .count();
        }
    }
}
