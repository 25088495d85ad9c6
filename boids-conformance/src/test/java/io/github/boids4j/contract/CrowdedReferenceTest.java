package io.github.boids4j.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.boids4j.Boundary;
import io.github.boids4j.EngineOptions;
import io.github.boids4j.Flock;
import io.github.boids4j.Flocking;
import io.github.boids4j.MutableBoid;
import io.github.boids4j.Oracle;
import io.github.boids4j.Rules;
import io.github.boids4j.Schooling;
import io.github.boids4j.Simulation;
import io.github.boids4j.World;
import io.github.boids4j.contract.Crowd.Shape;
import io.github.boids4j.reference.Marker;
import io.github.boids4j.reference.Species;
import io.github.boids4j.reference.Vec;
import io.github.boids4j.scenario.Scenario;
import io.github.boids4j.scenario.Scene;
import io.github.boids4j.suite.TestedEngines;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Crowds that random plans are too small for, and ties that they meet too seldom. */
class CrowdedReferenceTest {
    private static final World FLAT = World.box(1000, 1000);
    private static final World DEEP = World.box3d(300, 300, 300).withOrigin3d(-150, -150, -150);

    @ParameterizedTest
    @EnumSource(names = {"ONE_SPOT", "PILES"})
    void thousandsOfBoidsOnOneSpotOverflowNoSum(Shape shape) {
        // Terms near their bound are about 2^21 quanta, so 1,024 of them overflow an int.
        Flocking rules = Flocking.defaults()
                .withSeparation(31.9f, 1)
                .withInverseSeparation(false)
                .withAlignment(31.9f, 1)
                .withCohesion(31.9f, 1)
                .withSpeed(31, 31.9f);
        Species drawn = new Species(rules, List.of(Marker.at(Vec.ZERO)), List.of(), List.of(), List.of(), List.of());
        Plan.of(new Setting(FLAT, 1f / 60f, List.of(drawn)), new Crowd(3300, shape, 1))
                .assertMatchesReference(EngineChoice.PARALLEL);
    }

    @OnEveryEngine
    void tensOfThousandsOfNeighboursOverflowNoSum(EngineChoice engine) {
        try (Simulation sim = engine.start(FLAT, 0.5f)) {
            Flock crowd = sim.addFlock("crowd", Schooling.defaults());
            crowd.spawn(70_000, boid -> boid.setPosition(531.75f, 468.25f));
            Flock hawk = sim.addFlock("hawk", Flocking.defaults().withSpeed(0, 100));
            MutableBoid boid = hawk.boid(hawk.add(500, 500, 0, 0));
            hawk.chase(crowd, 63, 2);
            sim.step();
            assertThat(boid.getVx()).isCloseTo(31.75f, within(1e-5f));
            assertThat(boid.getVy()).isCloseTo(-31.75f, within(1e-5f));
        }
    }

    @ParameterizedTest
    @ValueSource(floats = {0.05f, 0.7f, 3.3f, 10, 41.7f})
    void roundingLosesNoNeighbourAtACellEdgeOrASeam(float radius) {
        Flocking rules = Flocking.defaults()
                .withSeparation(radius, 1)
                .withAlignment(radius, 1)
                .withCohesion(radius, 1);
        List<Species> species = List.of(Species.of(rules));
        World open = DEEP.withBoundary(Boundary.OPEN).withOrigin3d(-0.3f, -77.7f, 1.1f);
        World torus = World.box(9000 * radius, 70_000 * radius)
                .withOrigin(0.3f, -77.7f)
                .wrapping();
        for (int axis = 0; axis < 3; axis++) {
            Plan.of(new Setting(open, 1e-3f, species), new Crowd(500, Shape.CHAIN, axis))
                    .assertMatchesReference(EngineChoice.PARALLEL);
            Plan.of(new Setting(torus, 1e-3f, species), new Crowd(300, Shape.SEAM_PAIRS, axis))
                    .assertMatchesReference(EngineChoice.PARALLEL);
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 40, 40", "15, 40, 40", "40, 40, 40", "60, 40, 40", "15, 0, 0", "15, 30, 40", "35, 40, 30"})
    void zonesOfOneRadiusOrOfTwoHoldTheSameNeighbours(float separation, float alignment, float cohesion) {
        for (boolean exclusive : new boolean[] {false, true}) {
            Flocking rules = Flocking.defaults()
                    .withSeparation(separation, 100)
                    .withAlignment(alignment, 3)
                    .withCohesion(cohesion, 5)
                    .withExclusiveZones(exclusive);
            Plan.of(new Setting(World.box(300, 300), 0.1f, List.of(Species.of(rules))), new Crowd(300, Shape.SPREAD, 2))
                    .assertMatchesReference(EngineChoice.PARALLEL);
        }
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(ints = {1, 255, 256, 257, 4999, Integer.MAX_VALUE})
    void aFullBucketKeepsItsFirstArrivalsAcrossChunks(int cap) {
        for (Schooling.Representative representative : Schooling.Representative.values()) {
            Schooling rules =
                    Schooling.defaults().withHashedCells(2).withCap(cap).withRepresentative(representative);
            Plan plan = Plan.of(
                    new Setting(DEEP, 0.25f, List.of(amongActors(rules, 3))), new Crowd(10_000, Shape.SPREAD, cap));
            plan.assertMatchesReference(EngineChoice.PARALLEL);
            plan.assertMatchesReference(new EngineChoice("parallel", 7, 256, false));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 16, 17, 70, 300})
    void theEarlierActorWinsATie(int actors) {
        Schooling school =
                Schooling.defaults().withCellSize(1).withAversion(3).withRepresentative(Schooling.Representative.FIRST);
        List<Species> species = List.of(amongActors(school, actors), amongActors(Flocking.defaults(), actors));
        Crowd crowd = new Crowd(300, Shape.WHOLE_NUMBERS, actors);
        Plan.of(new Setting(DEEP, 0.25f, species), crowd, crowd).assertMatchesReference(EngineChoice.PARALLEL);
    }

    @ParameterizedTest
    @EnumSource(names = {"SPREAD", "OUTLIERS"})
    void aBigSchoolHasTheSameBitsWithTheUsualChunks(Shape shape) {
        Schooling rules = shape == Shape.SPREAD
                ? Schooling.defaults().withGrid3d(32, 32, 32)
                : Schooling.defaults().withCap(256).withRepresentative(Schooling.Representative.FIRST);
        assertEnginesAgree(new Setting(DEEP, 0.1f, List.of(amongActors(rules, 2))), new Crowd(140_001, shape, 5));
    }

    @ParameterizedTest
    @EnumSource(names = {"WRAP", "OPEN"})
    void aBigFlockHasTheSameBitsWithTheUsualChunks(Boundary boundary) {
        World world = boundary == Boundary.WRAP ? World.box(5000, 3000) : World.box3d(900, 900, 900);
        Setting setting = new Setting(world.withBoundary(boundary), 0.1f, List.of(Species.of(Flocking.defaults())));
        assertEnginesAgree(setting, new Crowd(33_333, Shape.SPREAD, 6));
    }

    @ParameterizedTest
    @ValueSource(strings = {"kaigen", "unity-grid", "adams"})
    void goingBetweenOneThreadAndSeveralChangesNoBit(String name) {
        Scenario scenario = Scenario.named(name);
        try (Scene alone = scenario.start(1, 1, EngineOptions.named("scalar"));
                Scene shared = scenario.start(
                        1, 1, EngineOptions.named(TestedEngines.all().getLast()).withThreads(2))) {
            for (int boids : new int[] {45_000, 3_000, 45_000, 3_000}) {
                for (Scene scene : List.of(alone, shared)) {
                    scene.resize(boids);
                    scene.step();
                    scene.step();
                }
                assertThat(Oracle.digest(shared.getSimulation())).isEqualTo(Oracle.digest(alone.getSimulation()));
            }
        }
    }

    private static void assertEnginesAgree(Setting setting, Crowd crowd) {
        Plan plan = Plan.of(setting, crowd);
        plan.assertMatches(
                plan.run(EngineChoice.SCALAR),
                EngineChoice.VECTOR,
                new EngineChoice("parallel", 2, 0, false),
                new EngineChoice("parallel", 5, 0, true));
    }

    /** Actors stand at even coordinates, so a boid at odd ones is equally far from several. */
    private static Species amongActors(Rules rules, int count) {
        SplittableRandom random = new SplittableRandom(count);
        List<Marker> actors = Stream.generate(() -> Marker.at(new Vec(even(random), even(random), even(random))))
                .limit(2L * count)
                .toList();
        return new Species(
                rules, actors.subList(0, count), actors.subList(count, 2 * count), List.of(), List.of(), List.of());
    }

    private static float even(SplittableRandom random) {
        return 2f * (float) random.nextInt(-4, 5);
    }
}
