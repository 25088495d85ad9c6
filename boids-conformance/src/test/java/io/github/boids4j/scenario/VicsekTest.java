package io.github.boids4j.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.github.boids4j.Boid;
import io.github.boids4j.Measures;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VicsekTest {
    @Test
    void aBlindSpotHidesTheParticleBehind() {
        assertThat(sidewaysAfterAStep("360")).isPositive();
        assertThat(sidewaysAfterAStep("90")).isZero();
    }

    @Test
    void eitherLimitSetsTheOneSpeed() {
        for (String key : List.of("min-speed", "max-speed")) {
            try (Scene scene = Scenes.start("vicsek", 10, Map.of(key, "0.01"))) {
                scene.step();
                assertThat(Measures.meanSpeed(scene.getFlock())).isCloseTo(0.01, within(1e-6));
            }
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Scenes.start("vicsek", 10, Map.of("min-speed", "0", "max-speed", "1")))
                .withMessageContaining("one speed");
    }

    @Test
    void anEdgeTurnIsRefusedUnlessABoundaryTurns() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Scenes.start("vicsek", 10, Map.of("margin", "2")))
                .withMessageContaining("boundary=turn");
        try (Scene scene = Scenes.start("vicsek", 10, Map.of("margin", "2", "boundary.y", "turn"))) {
            assertThat(scene.get("margin")).isEqualTo("2");
        }
    }

    private static float sidewaysAfterAStep(String fieldOfView) {
        try (Scene scene =
                Scenes.start("vicsek", 0, Map.of("field-of-view", fieldOfView, "noise", "0", "width", "9"))) {
            long ahead = scene.getFlock().add(5, 0.2f, 0.03f, 0);
            scene.getFlock().add(4.5f, 0.2f, 0, 0.03f);
            scene.step();
            return scene.getFlock().boid(ahead).getVy();
        }
    }

    /** The expected values come from an independent all-pairs program in C. */
    @Tag("slow")
    @Test
    void orderFallsWithNoiseAsInAnIndependentProgram() {
        double[] found = Stream.of("1", "2", "3")
                .parallel()
                .mapToDouble(noise -> meanPolarisation(Map.of("noise", noise), 2_000, 12_000))
                .toArray();
        assertThat(found).containsExactly(new double[] {0.944, 0.782, 0.537}, within(0.04));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 2, 3})
    void aRadiusThatCoversTheBoxGivesTheAnalyticOrder(double noise) {
        Map<String, String> settings = Map.of("noise", Double.toString(noise), "alignment.radius", "10");
        assertThat(meanPolarisation(settings, 2, 22)).isCloseTo(Math.sin(noise / 2) / (noise / 2), within(0.02));
    }

    @Test
    void aLoneParticleKeepsItsSpeedAndTurnsThroughTheWholeRangeOfTheNoise() {
        try (Scene scene = Scenes.start("vicsek", 1, Map.of("noise", "6"))) {
            Boid boid = scene.getFlock().boid(0);
            double widest = 0;
            for (int i = 0; i < 1_000; i++) {
                double before = Math.atan2(boid.getVy(), boid.getVx());
                scene.step();
                double turn = Math.IEEEremainder(Math.atan2(boid.getVy(), boid.getVx()) - before, 2 * Math.PI);
                widest = Math.max(widest, Math.abs(turn));
                assertThat(boid.getSpeed()).isCloseTo(0.03f, within(1e-7f));
            }
            assertThat(widest).isBetween(2.97, 3.00001);
        }
    }

    private static double meanPolarisation(Map<String, String> settings, int fromStep, int toStep) {
        try (Scene scene = Scenes.start("vicsek", 400, settings)) {
            Scenes.run(scene, fromStep);
            double sum = 0;
            for (int step = fromStep; step < toStep; step++) {
                scene.step();
                sum += Measures.polarisation(scene.getFlock());
            }
            return sum / (toStep - fromStep);
        }
    }
}
