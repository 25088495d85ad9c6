package io.github.boids4j.contract;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.boids4j.Flock;
import io.github.boids4j.Flocking;
import io.github.boids4j.MutableBoid;
import io.github.boids4j.Oracle;
import io.github.boids4j.Simulation;
import io.github.boids4j.World;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AdvanceTest {
    private static final World WORLD = World.box(100, 100);

    @Tag("slow")
    @OnEveryEngine
    void aSecondIsTheSameStepsAtAnyFrameRate(EngineChoice engine) {
        Set<Long> digests = new HashSet<>();
        for (int framesPerSecond : new int[] {0, 7, 60, 144}) {
            try (Habitat habitat = new Habitat(engine)) {
                Runnable moveFood = () -> habitat.food.moveTo(9f * (float) habitat.sim.getStepCount(), 300);
                for (int frame = 0; frame < framesPerSecond; frame++) {
                    habitat.sim.advance(1f / (float) framesPerSecond, moveFood);
                }
                for (int step = 0; framesPerSecond == 0 && step < 60; step++) {
                    moveFood.run();
                    habitat.sim.step();
                }
                assertThat(habitat.sim.getStepCount()).isEqualTo(60);
                digests.add(Oracle.digest(habitat.sim));
            }
        }
        assertThat(digests).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {24, 59, 60, 144, 1000})
    void everySecondOfTwoMinutesHasItsSteps(int framesPerSecond) {
        try (Simulation sim = EngineChoice.TESTED.start(WORLD)) {
            for (long second = 1; second <= 120; second++) {
                for (int frame = 0; frame < framesPerSecond; frame++) {
                    sim.advance(1.0 / framesPerSecond);
                }
                assertThat(sim.getStepCount()).isEqualTo(60 * second);
            }
        }
    }

    @Test
    void theStepRateIsSeparateFromDt() {
        try (Simulation sim =
                EngineChoice.TESTED.start(Simulation.builder(WORLD).dt(1).stepsPerSecond(40))) {
            Flock birds = sim.addFlock("birds", Flocking.defaults().withSpeed(0, 10));
            MutableBoid boid = birds.boid(birds.add(0, 50, 2, 0));
            assertThat(sim.advance(0.1)).isEqualTo(4);
            assertThat(boid.getX()).isEqualTo(8);
        }
    }

    @Test
    void timeBeyondTheCapIsDropped() {
        try (Simulation sim = EngineChoice.TESTED.start(WORLD)) {
            assertThat(sim.advance(1e12)).isEqualTo(15);
            assertThat(sim.advance(0)).isZero();
            sim.setMaxCatchUp(0);
            assertThat(sim.advance(5)).isOne();
            sim.setMaxCatchUp(2);
            assertThat(sim.advance(5)).isEqualTo(120);
        }
    }

    @Test
    void interpolationIsThePartOfAStepThatIsLeftOver() {
        try (Simulation sim =
                EngineChoice.TESTED.start(Simulation.builder(WORLD).stepsPerSecond(8))) {
            sim.advance(1.25 / 8);
            assertThat(sim.getInterpolation()).isEqualTo(0.25f);
            assertThat(sim.advance(0.5 / 8)).isZero();
            assertThat(sim.getInterpolation()).isEqualTo(0.75f);
            sim.step();
            assertThat(sim.getInterpolation()).isOne();
        }
    }
}
