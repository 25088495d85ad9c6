package io.github.boids4j.engine.schooling;

import static io.github.boids4j.internal.math.Floats.len2;

import io.github.boids4j.engine.flocking.SchoolLinks;
import io.github.boids4j.engine.kernel.Tile;
import io.github.boids4j.engine.motion.Influences;
import io.github.boids4j.engine.motion.Motion;
import io.github.boids4j.engine.motion.Move;
import io.github.boids4j.engine.motion.TileTraits;
import io.github.boids4j.engine.motion.TurnAtEdges;
import io.github.boids4j.engine.schedule.Worker;
import io.github.boids4j.internal.geometry.Edge;
import io.github.boids4j.spi.Step;
import io.github.boids4j.spi.Trait;

/** Steers and moves a tile of fish. Each worker has one. */
final class SchoolTile {
    /** Below this speed a velocity no longer holds its direction. */
    private static final float STANDSTILL = 1e-9f;

    final SteerSchool steer;

    private final Worker worker;
    private final Tile tile;
    private final Motion motion;
    private final Scale scale;
    private final TurnAtEdges turn;

    /** The headings before any force, which a fish at a standstill keeps. */
    private final float[][] steered = new float[3][Tile.SIZE];

    private SchoolTile(Worker worker) {
        this.worker = worker;
        tile = worker.tile;
        motion = Motion.of(worker);
        steer = SteerSchool.of(worker);
        scale = new Scale(tile);
        turn = new TurnAtEdges(tile, tile.velocity);
    }

    static SchoolTile of(Worker worker) {
        return worker.local(SchoolTile.class, SchoolTile::new);
    }

    /** Whether nothing but the school's own rules acts on its fish. */
    static boolean isLeftAlone(float speed, SchoolLinks links, Influences influences) {
        return speed >= STANDSTILL && links.isEmpty() && influences.areNone();
    }

    /** For a school that {@link #isLeftAlone}. Asking for each tile what else there is would take a twentieth of its step. */
    void stepAlone(float stride) {
        steer.aligning = steer.separating = steer.seeking = TileTraits.ONES;
        worker.run(SteerSchool.OP, steer);
        motion.moveFreely(stride);
    }

    void step(float speed, SchoolLinks links, Influences influences) {
        Step step = influences.step;
        motion.identify(influences.flock.store.rows(), null);
        steer.aligning = motion.traits.of(Trait.ALIGNMENT_SCALE);
        steer.separating = motion.traits.of(Trait.SEPARATION_SCALE);
        steer.seeking = motion.traits.of(Trait.SEEK_SCALE);
        worker.run(SteerSchool.OP, steer);
        links.steer(worker, steer.rules.rate, step);
        if (influences.swerve()) {
            for (int axis = 0; axis < tile.dimensions; axis++) {
                tile.load(tile.columns.velocities(axis), tile.unsteered[axis]);
            }
            worker.run(Scale.OP, scale.of(tile.unsteered, 1 - steer.rules.rate));
        }
        if (speed < STANDSTILL) {
            tile.copy(tile.velocity, steered);
        }
        boolean turns = step.space.has(Edge.TURN), hasForces = turns || influences.steer();
        if (hasForces) {
            tile.loadPositions();
        }
        // Forces work on velocities, and not on headings.
        if (hasForces) {
            worker.run(Scale.OP, scale.of(tile.velocity, speed));
            if (influences.swerve()) {
                worker.run(Scale.OP, scale.of(tile.unsteered, speed));
            }
            if (turns) {
                worker.run(TurnAtEdges.OP, turn.by(step.space.turn * step.dt));
            }
        }
        motion.steer(influences);
        if (speed < STANDSTILL) {
            keepHeadings();
        }
        if (motion.traits.has(Trait.ASLEEP) || motion.traits.has(Trait.SPEED_SCALE)) {
            launchResting(step);
        }
        motion.move(Move.BY_HEADING, speed * step.dt, influences);
    }

    /** A fish that wakes alone has nothing to steer by, and would never move again. */
    private void launchResting(Step step) {
        float[][] v = tile.velocity;
        for (int i = 0; i < tile.count; i++) {
            if (len2(v[0][i], v[1][i], v[2][i]) <= Float.MIN_NORMAL) {
                motion.launch(i, 1, step);
            }
        }
    }

    private void keepHeadings() {
        float[][] v = tile.velocity;
        for (int i = 0; i < tile.count; i++) {
            if (len2(v[0][i], v[1][i], v[2][i]) <= Float.MIN_NORMAL) {
                for (int axis = 0; axis < tile.dimensions; axis++) {
                    v[axis][i] = steered[axis][i];
                }
            }
        }
    }
}
