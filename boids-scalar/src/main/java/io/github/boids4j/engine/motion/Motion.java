package io.github.boids4j.engine.motion;

import static io.github.boids4j.internal.math.Floats.len2;
import static io.github.boids4j.internal.math.Floats.unitScale;
import static io.github.boids4j.internal.store.Segments.offHeap;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;

import io.github.boids4j.engine.kernel.BoidSet;
import io.github.boids4j.engine.kernel.Op;
import io.github.boids4j.engine.kernel.Tile;
import io.github.boids4j.engine.schedule.Worker;
import io.github.boids4j.internal.math.CounterRandom;
import io.github.boids4j.internal.store.Rows;
import io.github.boids4j.spi.Hook;
import io.github.boids4j.spi.Step;
import io.github.boids4j.spi.Trait;
import java.lang.foreign.MemorySegment;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The part of a step that both models share, for one worker's tile. */
public final class Motion {
    public final TileTraits traits;

    private final Worker worker;
    private final Tile tile;
    private final ForceTile forces;
    private final Swerve swerve;
    private final LimitFlight flight;
    private final Move move;
    private final Collision collision;
    private final float[] direction = new float[3];
    private MemorySegment ids = MemorySegment.NULL;
    private int @Nullable [] rowOfIndex;

    private Motion(Worker worker) {
        this.worker = worker;
        tile = worker.tile;
        traits = new TileTraits(tile);
        flight = new LimitFlight(tile);
        forces = new ForceTile(worker, this);
        swerve = new Swerve(tile);
        move = new Move(tile, worker.allocator);
        collision = new Collision(tile.space);
    }

    public static Motion of(Worker worker) {
        return worker.local(Motion.class, Motion::new);
    }

    /** Says whose boids the next tiles hold, and their rows unless they are in row order. */
    public void identify(Rows rows, int @Nullable [] newRowOfIndex) {
        ids = rows.ids();
        rowOfIndex = newRowOfIndex;
        traits.use(rows, newRowOfIndex);
    }

    /** A random direction for one of the tile's boids. The next call overwrites it. */
    public float[] direction(long key, int i) {
        CounterRandom.direction(CounterRandom.fork(key, id(i)), tile.dimensions, direction);
        return direction;
    }

    /** Sends a boid that has no direction off in a random one. */
    public void launch(int i, float speed, Step step) {
        direction(step.key(CounterRandom.REST_STREAM), i);
        for (int axis = 0; axis < 3; axis++) {
            tile.velocity[axis][i] = direction[axis] * speed;
        }
    }

    /** Notes the velocities of flocking boids before any steering. A school's are still stored when they are needed. */
    public void keepDirections(Influences influences) {
        if (influences.limitsFlight) {
            tile.copy(tile.velocity, flight.before);
        }
    }

    /** Applies the forces and then the behaviours to the velocities. Braking by either makes a boid swerve. */
    public void steer(Influences influences) {
        forces.apply(influences);
        swerve(influences);
        if (!influences.behaviours.isEmpty()) {
            tile.copy(tile.velocity, tile.unsteered);
            run(influences.behaviours);
            swerve(influences);
        }
    }

    /** Moves and stores the boids, and then lets the solids and the constraints have their say. */
    public void move(Op<Move> op, float factor, Influences influences) {
        boolean isSchool = op.equals(Move.BY_HEADING);
        move.lengths = traits.of(Trait.SPEED_SCALE);
        if (isSchool) {
            move.prepareForHeadings();
        } else {
            forces.arrival.waive(influences.slideFloor, move.lengths);
        }
        if (influences.limitsFlight) {
            for (int axis = 0; isSchool && axis < tile.dimensions; axis++) {
                tile.load(tile.columns.velocities(axis), flight.before[axis]);
            }
            worker.run(LimitFlight.OP, flight.within(influences.chord2, influences.steepest));
        }
        if (traits.has(Trait.ASLEEP)) {
            stop(traits.of(Trait.ASLEEP));
        }
        move.factor = factor;
        worker.run(op, move);
        if (isSchool) {
            forces.arrival.shorten(factor);
        }
        if (influences.haveSolids()) {
            collide(influences, factor, isSchool);
        }
        if (!influences.constraints.isEmpty()) {
            tile.load();
            run(influences.constraints);
            for (int i = 0; i < tile.count && influences.haveSolids(); i++) {
                collision.putOut(tile.position, i);
            }
            tile.store();
        }
    }

    /** Moves and stores fish whose influences {@linkplain Influences#areNone are none}. */
    public void moveFreely(float factor) {
        move.lengths = TileTraits.ONES;
        move.prepareForHeadings();
        move.factor = factor;
        worker.run(Move.BY_HEADING, move);
    }

    long id(int i) {
        int index = tile.firstRow + i;
        return offHeap(ids).get(JAVA_LONG_UNALIGNED, 8L * (rowOfIndex == null ? index : rowOfIndex[index]));
    }

    private void stop(float[] asleep) {
        for (int axis = 0; axis < tile.dimensions; axis++) {
            float[] v = tile.velocity[axis];
            for (int i = 0; i < tile.count; i++) {
                v[i] = asleep[i] > 0 ? 0 : v[i];
            }
        }
    }

    private void run(List<Hook> hooks) {
        for (int i = 0; i < hooks.size(); i++) {
            hooks.get(i).code().accept(tile);
        }
    }

    private void swerve(Influences influences) {
        forces.arrival.keepStraight();
        if (!influences.swerve()) {
            return;
        }
        swerve.floor = influences.swerveFloor;
        // A school's floor is infinite, and stays so.
        swerve.scales = Float.isFinite(swerve.floor) ? traits.of(Trait.SPEED_SCALE) : TileTraits.ONES;
        swerve.headOn.clear();
        worker.run(Swerve.OP, swerve);
        for (int i = swerve.headOn.next(0, tile.count); i >= 0; i = swerve.headOn.next(i + 1, tile.count)) {
            turnAside(i, direction(influences.step.key(CounterRandom.SWERVING_STREAM), i));
        }
    }

    private void turnAside(int i, float[] side) {
        float[][] u = tile.unsteered;
        float along = (side[0] * u[0][i] + side[1] * u[1][i] + side[2] * u[2][i]) / len2(u[0][i], u[1][i], u[2][i]);
        for (int axis = 0; axis < 3; axis++) {
            side[axis] -= u[axis][i] * along;
        }
        float scale = unitScale(side[0], side[1], side[2]);
        for (int axis = 0; axis < 3; axis++) {
            tile.velocity[axis][i] += side[axis] * scale * swerve.lost[i];
        }
    }

    /** The tile's positions are still those from before the move. */
    private void collide(Influences influences, float factor, boolean isSchool) {
        collision.begin(influences.forces.solids, tile.space);
        BoidSet near = forces.avoidance.atRisk();
        long key = influences.step.key(CounterRandom.SWERVING_STREAM);
        for (int i = near.next(0, tile.count); i >= 0; i = near.next(i + 1, tile.count)) {
            if (collision.move(tile, i, isSchool ? factor * forces.arrival.paceOf(i) : factor)) {
                collision.slide(tile, i, influences.slideFloor, CounterRandom.fork(key, id(i)));
            }
        }
    }
}
