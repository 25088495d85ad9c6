package io.github.boids4j.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.boids4j.Checkpoint;
import io.github.boids4j.EngineOptions;
import io.github.boids4j.Flock;
import io.github.boids4j.Flocking;
import io.github.boids4j.Neighbours;
import io.github.boids4j.Oracle;
import io.github.boids4j.Schooling;
import io.github.boids4j.Simulation;
import io.github.boids4j.Snapshot;
import io.github.boids4j.World;
import io.github.boids4j.suite.TestedEngines;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The limit counts all that a simulation holds, and refuses nothing that fits. Most cases have a JVM of their own. */
@Tag(TestedEngines.CORE_ONLY)
class MemoryLimitTest {
    private static final World OCEAN = World.box3d(1000, 1000, 1000);

    @Test
    void growthStaysWithinTheLimitEvenForAMoment() throws Exception {
        Map<String, Long> figures = run(Growth.class, Held.TRACKING);
        assertThat(figures.get("fish")).isGreaterThan(Growth.LIMIT / 100);
        assertThat(figures.get("peak")).isBetween(Growth.LIMIT * 3 / 4, Growth.LIMIT);
    }

    @Test
    void queriesAndChasersOfAMillionFishStayWithinTheLimit() throws Exception {
        Map<String, Long> figures = run(Watched.class, Held.TRACKING, "-XX:+UseSerialGC");
        assertThat(figures.get("after queries")).isBetween(32_000_000L, Watched.LIMIT);
        assertThat(figures.get("after chasers")).isBetween(32_000_000L, Watched.LIMIT);
    }

    @Test
    void aGridNeedsNoHeapThatItDoesNotUse() throws Exception {
        assertThat(run(LargeGrid.class, "-Xmx256m")).containsEntry("steps", 1L);
    }

    /** The listener stands in for an allocation that fails, after each pass in turn. */
    @OnEveryEngine
    void anErrorInsideAStepLeavesNothingBehindAfterARestore(EngineChoice engine) {
        AtomicInteger passesLeft = new AtomicInteger(-1);
        EngineOptions failing = engine.options().withPassListener((pass, nanos) -> {
            if (passesLeft.getAndDecrement() == 0) {
                throw new OutOfMemoryError(pass);
            }
        });
        try (Habitat habitat = new Habitat(builder -> engine.start(builder, failing), 1)) {
            Checkpoint start = habitat.sim.checkpoint(new Checkpoint());
            habitat.sim.step();
            int passes = -1 - passesLeft.get();
            long expected = habitat.digestAfter(1);
            assertThat(passes).isGreaterThan(2);
            for (int pass = 0; pass < passes; pass++) {
                habitat.sim.restore(start);
                passesLeft.set(pass);
                assertThatThrownBy(() -> habitat.digestAfter(2)).isInstanceOf(OutOfMemoryError.class);
                habitat.sim.restore(start);
                assertThat(habitat.digestAfter(2)).as("after pass %d", pass).isEqualTo(expected);
            }
        }
    }

    @Tag("slow")
    @Test
    void whatAJvmCouldSaveItCanLoad(@TempDir Path folder) throws Exception {
        Map<String, Long> figures =
                ForkedJvm.figures(ForkedJvm.run(SaveAndLoad.class, List.of("-Xmx24m"), folder.toString()));
        assertThat(figures.get("loaded")).isNotNull().isEqualTo(figures.get("saved"));
    }

    @Test
    void aLargeFlockNeedsOnlyJavaBase() throws Exception {
        assertThat(run(LargeFlock.class, "--limit-modules=java.base")).containsEntry("steps", 1L);
    }

    private static Map<String, Long> run(Class<?> main, String... flags) throws Exception {
        return ForkedJvm.figures(ForkedJvm.run(main, List.of(flags)));
    }

    private static Simulation start(World world, long limit) {
        return Simulation.builder(world)
                .engine(EngineOptions.named("scalar").withMemoryLimit(limit))
                .build();
    }

    static final class Growth {
        static final long LIMIT = 48 << 20;

        private Growth() {}

        static void main() {
            try (Simulation sim = start(OCEAN, LIMIT)) {
                Flock fish = sim.addFlock("fish", Schooling.defaults());
                fish.resize(600_000);
                try {
                    while (true) {
                        fish.add3d(1, 2, 3, 1, 0, 0);
                    }
                } catch (IllegalArgumentException refusal) {
                    System.out.println("fish=" + fish.getSize());
                    System.out.println("peak=" + Held.offHeapPeak());
                }
            }
        }
    }

    static final class Watched {
        static final long LIMIT = 48 << 20;

        private Watched() {}

        static void main() {
            start(OCEAN, LIMIT).close();
            Held.all();
            long before = Held.all();
            try (Simulation sim = start(OCEAN, LIMIT)) {
                Flock fish = sim.addFlock("fish", Schooling.defaults().withHashedCells(32_768));
                fish.resize(1_000_000);
                Neighbours found = new Neighbours();
                for (int query = 0; query < 30; query++) {
                    fish.nearest3d(query, 2, 3, 5, found);
                }
                System.out.println("after queries=" + (Held.all() - before));
                try {
                    for (int i = 0; i < 8; i++) {
                        Flock hunters = sim.addFlock("hunters " + i, Flocking.defaults());
                        hunters.resize(10);
                        hunters.chase(fish, 10f * (i + 1), 1);
                    }
                    sim.step();
                } catch (IllegalArgumentException refusal) {
                    System.out.println(refusal.getMessage());
                }
                System.out.println("after chasers=" + (Held.all() - before));
            }
        }
    }

    static final class LargeGrid {
        private LargeGrid() {}

        static void main() {
            try (Simulation sim = EngineChoice.SCALAR.start(OCEAN)) {
                sim.addFlock("fish", Schooling.defaults().withGrid3d(256, 256, 256))
                        .resize(1000);
                sim.step();
                System.out.println("steps=" + sim.getStepCount());
            }
        }
    }

    static final class SaveAndLoad {
        private SaveAndLoad() {}

        static void main(String[] arguments) throws IOException {
            Path file = Path.of(arguments[0], "fish.boids");
            try (Simulation sim = Simulation.builder(World.box(1280, 720)).build()) {
                Flock fish = sim.addFlock("fish", Schooling.defaults());
                fish.resize(1_700_000);
                fish.remove(5);
                Snapshot.save(sim, file);
                System.out.println("saved=" + Oracle.digest(sim));
            }
            try (Simulation sim = Snapshot.load(file)) {
                System.out.println("loaded=" + Oracle.digest(sim));
                sim.flock("fish").remove(6);
                sim.step();
            }
        }
    }

    static final class LargeFlock {
        private LargeFlock() {}

        static void main() {
            try (Simulation sim = Simulation.builder(World.box(1280, 720)).build()) {
                sim.addFlock("fish", Schooling.defaults()).resize(1_500_000);
                sim.step();
                System.out.println("steps=" + sim.getStepCount());
            }
        }
    }
}
