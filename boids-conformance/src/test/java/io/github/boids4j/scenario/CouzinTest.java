package io.github.boids4j.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.boids4j.Boid;
import io.github.boids4j.EngineOptions;
import io.github.boids4j.Flock;
import io.github.boids4j.Measures;
import io.github.boids4j.Snapshot;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CouzinTest {
    private static final int SEEDS = 3;

    /** The expected values come from an independent all-pairs program in C. */
    @Tag("slow")
    @ParameterizedTest
    @CsvSource({
        "0, 14, 0.172, 0.199, 0.05",
        "1, 14, 0.099, 0.902, 0.03",
        "4, 14, 0.908, 0.031, 0.03",
        "10, 10, 0.999, 0.020, 0.03"
    })
    void eachPhaseIsAsInAnIndependentProgram(
            String orientation, String attraction, double polarisation, double milling, double tolerance) {
        Map<String, String> widths = Map.of("orientation.width", orientation, "attraction.width", attraction);
        double[] means = new double[2];
        for (int seed = 1; seed <= SEEDS; seed++) {
            try (Scene scene = Scenario.named("couzin").start(100, seed, EngineOptions.fastest(), widths)) {
                Scenes.run(scene, 3000);
                for (int step = 0; step < 2000; step++) {
                    scene.step();
                    means[0] += Measures.polarisation(scene.getFlock()) / (2000 * SEEDS);
                    means[1] += Measures.milling(scene.getFlock()) / (2000 * SEEDS);
                }
            }
        }
        assertThat(means).containsExactly(new double[] {polarisation, milling}, within(tolerance));
    }

    @ParameterizedTest
    @CsvSource({
        // Repelled even from the blind spot, aligned, attracted, and neither in the blind spot nor out of range.
        "-0.5, 0.1, -1",
        "0, 1.5, -1",
        "0, 5, 1",
        "-5, 1, 0",
        "0, 16.5, 0"
    })
    void aFishTurnsFourDegreesAsTheZoneSays(float dx, float dy, int turn) {
        try (Scene scene = Scenes.start("couzin", 0, Map.of("noise", "0"))) {
            Flock fish = scene.getFlock();
            Boid one = fish.boid(fish.add3d(0, 0, 0, 3, 0, 0));
            fish.add3d(dx, dy, 0, 0, -3, 0);
            scene.step();
            assertThat(Math.toDegrees(Math.atan2(one.getVy(), one.getVx()))).isCloseTo(4.0 * turn, within(1e-3));
        }
    }

    @Test
    void aSnapshotKeepsTheWidths(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("fish.boids");
        try (Scene scene = Scenes.start("couzin", 60, Map.of("orientation.width", "2.5", "attraction.width", "7"))) {
            scene.set(Map.of("noise", "0.2"));
            Snapshot.save(scene.getSimulation(), file);
            try (Scene resumed = Scene.resume(file, EngineOptions.named("scalar"))) {
                assertThat(resumed.get("orientation.width")).isEqualTo("2.5");
                assertThat(Scenes.run(resumed, 20)).isEqualTo(Scenes.run(scene, 20));
            }
        }
    }
}
