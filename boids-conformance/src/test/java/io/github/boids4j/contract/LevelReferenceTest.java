package io.github.boids4j.contract;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.boids4j.Axis;
import io.github.boids4j.Boundary;
import io.github.boids4j.Checkpoint;
import io.github.boids4j.Flock;
import io.github.boids4j.Flocking;
import io.github.boids4j.Force;
import io.github.boids4j.Geometry;
import io.github.boids4j.Obstacle;
import io.github.boids4j.Oracle;
import io.github.boids4j.Rules;
import io.github.boids4j.Schooling;
import io.github.boids4j.Simulation;
import io.github.boids4j.Snapshot;
import io.github.boids4j.Spawn;
import io.github.boids4j.Target;
import io.github.boids4j.World;
import io.github.boids4j.reference.Marker;
import io.github.boids4j.reference.Push;
import io.github.boids4j.reference.Species;
import io.github.boids4j.reference.Turn;
import io.github.boids4j.reference.Vec;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Levels give the same bits on every engine, and whatever an engine remembers of them never shows. */
@PropertyDefaults(shrinking = ShrinkingMode.OFF)
class LevelReferenceTest {
    @Property(seed = "1", tries = 60)
    void everyEngineEqualsTheReference(@ForAll long seed, @ForAll boolean is3d) {
        plan(levels(seed, is3d)).assertMatchesReference(EngineChoice.PARALLEL);
    }

    /** A boid right on a cliff, a leg past a turned box, a march off to infinity, a hop onto a rounded joint of tiles, and three within rounding of a face. */
    @ParameterizedTest
    @ValueSource(longs = {22, 39, 72, 115, 857, 1170, 1194})
    void rareCasesEqualTheReference(long number) {
        everyEngineEqualsTheReference(number * 0x9E3779B97F4A7C15L, number % 2 == 0);
    }

    @Test
    void aMoveOfManyLapsRunsOutOfLegsEvenFarFromAnySolid() {
        World slit = World.box(0.001f, 64).withBoundary(Axis.X, Boundary.WRAP);
        Marker rock = new Marker(new Vec(0, 200, 0), 1, Vec.ZERO, Turn.NONE, Optional.empty());
        Species species = new Species(Flocking.defaults(), List.of(), List.of(rock), List.of(), List.of(), List.of());
        Plan.of(new Setting(slit, 1 / 60f, List.of(species)), new Crowd(20, Crowd.Shape.SPREAD, 1))
                .assertMatchesReference(EngineChoice.PARALLEL);
    }

    @Property(seed = "2", tries = 80)
    void aSnapshotHoldsAnyLevel(@ForAll long seed, @ForAll boolean is3d) throws IOException {
        Plan plan = plan(levels(seed, is3d));
        try (Simulation sim = plan.start(EngineChoice.TESTED)) {
            plan.populate(sim, plan.firstBoids());
            assertStepsLikeACopy(sim);
        }
    }

    /** The copy starts with nothing cached, so it finds out an index, a cache or a flow field that has missed a change. */
    @Property(seed = "3", tries = 24)
    void aLevelThatKeepsChangingStepsLikeAFreshCopy(@ForAll long seed, @ForAll boolean is3d) throws IOException {
        Levels levels = new Levels(new Random(seed), is3d ? 3 : 2, 96);
        EngineChoice engine = EngineChoice.all()
                .get(levels.random().nextInt(EngineChoice.all().size()));
        try (Simulation sim = engine.start(levels.world().withBoundary(levels.oneOf(Boundary.values())))) {
            Flock flock = sim.addFlock(
                    "crowd",
                    levels.oneOf(
                            Flocking.defaults().withAvoidance(9, 900),
                            Schooling.defaults().withAversion(9)));
            flock.spawn(is3d ? 300 : 600, Spawn.uniform());
            boolean[] rim = new boolean[is3d ? 8 * 8 * 8 : 8 * 8];
            rim[0] = rim[rim.length - 1] = true;
            flock.avoid(sim.addObstacle(is3d ? Geometry.voxels(8, 8, 8, 12, rim) : Geometry.tiles(8, 8, 12, 12, rim)));
            Target goal = is3d ? sim.addTarget3d(50, 50, 50) : sim.addTarget(50, 50);
            flock.setForce("way", Force.navigate(List.of(goal), is3d ? 10 : 4, 300));
            Checkpoint checkpoint = sim.checkpoint(new Checkpoint());
            for (int round = 0; round < 30; round++) {
                change(levels, flock, checkpoint);
                assertStepsLikeACopy(sim);
            }
        }
    }

    private static void change(Levels levels, Flock flock, Checkpoint checkpoint) {
        Simulation sim = flock.getSimulation();
        Random random = levels.random();
        boolean is3d = levels.dimensions() == 3;
        Obstacle walls = sim.getObstacles().getFirst();
        Obstacle any = sim.getObstacles().get(random.nextInt(sim.getObstacles().size()));
        Vec at = levels.point();
        switch (random.nextInt(9)) {
            case 0, 1 -> {
                Geometry old = walls.getGeometry().orElseThrow();
                int x = random.nextInt(7);
                int y = random.nextInt(7);
                walls.setGeometry(
                        is3d
                                ? old.withVoxels(x, y, random.nextInt(7), 2, 2, 2, levels.flags(8))
                                : old.withTiles(x, y, 2, 2, levels.flags(4)));
            }
            case 2, 3 ->
                flock.avoid(
                        is3d
                                ? sim.addObstacle3d(0, 0, 0).setCapsule3d(at.x(), at.y(), at.z(), at.y(), 40, at.z(), 3)
                                : sim.addObstacle(at.x(), at.y()).setBox(20, 4).setRotation(levels.oneOf(0f, at.x())));
            case 4 -> {
                var moved = levels.oneOf(any, sim.getTargets().getFirst());
                if (is3d) {
                    moved.moveTo3d(at.x(), at.y(), at.z());
                } else {
                    moved.moveTo(at.x(), at.y());
                }
            }
            case 5 -> {
                if (!any.equals(walls)) {
                    sim.remove(any);
                }
            }
            case 6 -> {
                flock.ignore(any);
                flock.setForce("dodge", Force.avoid(List.of(any), levels.oneOf(0f, 5f), 400));
            }
            case 7 -> sim.checkpoint(checkpoint);
            default -> sim.restore(checkpoint);
        }
    }

    private static void assertStepsLikeACopy(Simulation sim) throws IOException {
        ByteArrayOutputStream saved = new ByteArrayOutputStream();
        Snapshot.save(sim, saved);
        try (Simulation copy =
                Snapshot.load(new ByteArrayInputStream(saved.toByteArray()), EngineChoice.SCALAR.options(), _ -> {})) {
            ByteArrayOutputStream again = new ByteArrayOutputStream();
            Snapshot.save(copy, again);
            assertThat(again.toByteArray()).isEqualTo(saved.toByteArray());
            Bodies.step(sim, 2);
            Bodies.step(copy, 2);
            assertThat(Oracle.firstDifference(sim, copy)).isEmpty();
        }
    }

    private static Levels levels(long seed, boolean is3d) {
        Random random = new Random(seed);
        float[] sides = {64, 64, 100, 0x1p-12f, 0x1p34f};
        return new Levels(random, is3d ? 3 : 2, sides[random.nextInt(sides.length)]);
    }

    private static Plan plan(Levels levels) {
        Random random = levels.random();
        float side = levels.side();
        World world = levels.world().turning(side / 10, Math.min(side, 1e6f));
        Boundary usual = levels.oneOf(Boundary.values());
        for (Axis axis : world.getAxes()) {
            world = world.withBoundary(axis, random.nextInt(4) > 0 ? usual : levels.oneOf(Boundary.values()));
        }
        float speed = side * levels.oneOf(0.05f, 0.5f, 0.5f, 9f);
        float strength = Math.min(1e6f, 4 * speed);
        float reach = side * levels.oneOf(0f, 0.03f, 0.125f, 0.25f, 0.4f);
        Rules rules = random.nextBoolean()
                ? Flocking.defaults()
                        .withSeparation(side / 20, 1)
                        .withAlignment(side / 10, 1)
                        .withCohesion(0, 0)
                        .withSpeed(speed * levels.oneOf(0f, 0.5f), speed)
                        .withAvoidance(reach, strength)
                : Schooling.defaults().withCellSize(side / 4).withSpeed(speed).withAversion(reach);
        List<Push> forces = IntStream.range(0, random.nextInt(3))
                .mapToObj(i -> levels.force("force " + i, strength))
                .toList();
        List<Marker> targets = random.nextBoolean() ? List.of() : List.of(Marker.at(levels.point()));
        Species species = new Species(rules, targets, levels.some(3, levels::obstacle), List.of(), forces, List.of());
        Crowd.Shape shape = levels.oneOf(
                Crowd.Shape.SPREAD, Crowd.Shape.SPREAD, Crowd.Shape.OUTLIERS, Crowd.Shape.WALLS, Crowd.Shape.LATTICE);
        Crowd crowd = new Crowd(random.nextInt(12) == 0 ? 300 : 1 + random.nextInt(40), shape, random.nextLong());
        Setting setting = new Setting(world, levels.oneOf(1 / 60f, 0.1f, 0.5f), List.of(species));
        return new Plan(random.nextLong(), List.of(crowd), List.of(setting, setting));
    }
}
