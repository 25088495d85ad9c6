package io.github.boids4j.engine.flocking;

import io.github.boids4j.engine.kernel.Op;
import io.github.boids4j.engine.kernel.StateColumns;
import io.github.boids4j.engine.kernel.Tile;
import io.github.boids4j.engine.motion.Accelerate;
import io.github.boids4j.engine.motion.Influences;
import io.github.boids4j.engine.motion.Motion;
import io.github.boids4j.engine.motion.Move;
import io.github.boids4j.engine.schedule.Chunks;
import io.github.boids4j.engine.schedule.Model;
import io.github.boids4j.engine.schedule.PassScheduler;
import io.github.boids4j.engine.schedule.Worker;
import io.github.boids4j.engine.spatial.Extent;
import io.github.boids4j.engine.spatial.Quantum;
import io.github.boids4j.engine.spatial.RowSizer;
import io.github.boids4j.engine.spatial.SpatialIndex;
import io.github.boids4j.internal.geometry.Edge;
import io.github.boids4j.internal.geometry.Space;
import io.github.boids4j.internal.store.Memory;
import io.github.boids4j.internal.store.Rows;
import io.github.boids4j.internal.store.Store;
import io.github.boids4j.spi.FlockSetup;
import io.github.boids4j.spi.FlockState;
import io.github.boids4j.spi.FlockingSpec;
import io.github.boids4j.spi.Step;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A flocking flock's step. It sorts the boids, and then one pass sums, steers and moves them in that order. Users' code
 * is promised row order, so with any, a second pass does the steering and moving in the rows.
 */
public final class FlockingModel implements Model, Store.Copy {
    /** Finds the boids of another flock. */
    public interface Others {
        SpatialIndex index(FlockSetup.Link link, int observers);
    }

    private final FlockState flock;
    private final Step step;
    private final PassScheduler betweenSteps;
    private final Influences influences;
    private final SpatialIndex index;
    private final RowSizer rowSizer;

    /** Alignment and cohesion, if they are limited to a number of neighbours. */
    private final Rings nearest;

    private final StateColumns rowColumns = new StateColumns();
    private final Chunks rowChunks = new Chunks();
    private final PassScheduler.Pass stepSorted = this::stepSorted;
    private final PassScheduler.Pass accelerateSorted = this::accelerateSorted;
    private final PassScheduler.Pass moveRows = this::moveRows;

    private final Watch own;
    private final Links links;
    private Chunks sortedChunks = rowChunks;
    private boolean isIndexed;

    /** Whether the index holds the result of the last step. */
    private boolean holdsCopy;

    public FlockingModel(FlockState flock, Step step, Others others, PassScheduler scheduler, Memory memory) {
        this.flock = flock;
        this.step = step;
        betweenSteps = scheduler;
        influences = new Influences(flock, step, memory);
        index = new SpatialIndex(true, memory);
        rowSizer = new RowSizer(index);
        nearest = new Rings(index, memory);
        own = new Watch(index, true);
        links = new Links(index, others);
    }

    /** All that a step of such a flock may run. */
    public static List<Op<?>> operations(FlockSetup setup, FlockingSpec rules, Space space) {
        List<Op<?>> ops = new ArrayList<>();
        if (rules.reach() > 0) {
            Zones zones = new Zones();
            zones.setOwn(rules, 1);
            ops.addAll(SumPairs.allFor(zones, space.dimensions));
            ops.addAll(rules.neighbours() > 0 ? Rings.operations(space) : List.of());
        }
        for (FlockSetup.Link link : setup.links()) {
            Zones zones = new Zones();
            zones.setLink(rules, link, link.weight(), new Extent());
            ops.addAll(SumPairs.allFor(zones, space.dimensions));
        }
        if (!ops.isEmpty()) {
            ops.addAll(space.has(Edge.WRAP) ? List.of(SumPairs.WRAPPED, FindNearSeam.OP) : List.of());
            ops.addAll(rules.maxAcceleration() > 0 ? List.of(ApplyRule.OP, Limit.ACCELERATION) : List.of(ApplyRule.OP));
            ops.addAll(SpatialIndex.OPS);
        }
        ops.addAll(List.of(Accelerate.OP, Limit.SPEED, Move.BY_VELOCITY));
        ops.addAll(Influences.operations(setup, space));
        return ops;
    }

    @Override
    public void index(PassScheduler scheduler) {
        influences.update();
        float radius = rules().reach();
        // With no rule of its own, a flock is still sorted, so that the boids of a group watch the same others.
        for (int i = 0; radius == 0 && i < flock.setup.links().size(); i++) {
            radius = flock.setup.links().get(i).reach();
        }
        Store store = flock.store;
        isIndexed = radius > 0 && store.size() > 0;
        if (isIndexed) {
            if (!holdsCopy
                    || !store.edits().isEmpty()
                    || index.capacity() != store.rows().capacity()) {
                index.take(store.read(), store.rows().capacity(), holdsCopy ? store.edits() : null, scheduler);
            }
            nearest.zones.setNearest(rules(), 1);
            if (nearest.zones.reach > 0) {
                nearest.sort(store.rows(), rules().separation().reach(), scheduler);
            } else if (step.space.dimensions == 3
                    && rules().alignment().reach() + rules().cohesion().reach() > 0) {
                rowSizer.sort(radius, scheduler);
            } else {
                index.sort(radius, scheduler);
            }
        }
    }

    @Override
    public void link(PassScheduler scheduler) {
        links.find(flock.setup.links(), isIndexed ? index.size() : 0, rules(), true, scheduler);
    }

    @Override
    public void move(PassScheduler scheduler) {
        holdsCopy = isIndexed && flock.setup.hooks().isEmpty();
        if (isIndexed) {
            own.zones.setOwn(rules(), Quantum.velocityBound(index.extent));
            nearest.zones.setNearest(rules(), Quantum.velocityBound(index.extent));
            sortedChunks = index.beginMove(scheduler);
        }
        if (holdsCopy) {
            scheduler.run("move", sortedChunks, stepSorted);
            flock.store.stepped(this);
            return;
        }
        rowColumns.use(flock.store.read());
        if (isIndexed) {
            scheduler.run("pairs", sortedChunks, accelerateSorted);
        }
        scheduler.cut(flock.store.size(), worthSharing(), rowChunks);
        scheduler.run("move", rowChunks.count(), influences.suitAnyThread(), moveRows);
        flock.store.stepped(null);
    }

    @Override
    public int worthSharing() {
        return SpatialIndex.WORTH_SHARING;
    }

    @Override
    public void writeTo(Rows rows) {
        index.writeTo(rows, betweenSteps);
    }

    @Override
    public void trim() {
        nearest.index.freeTree();
    }

    @Override
    public void free() {
        influences.free();
        trim();
        index.free();
    }

    /** The flock's own index, unless searching it at this radius would cost more than sorting the flock again. */
    public @Nullable SpatialIndex indexFor(float radius, int observers) {
        double mismatch = Math.max(radius / (double) index.radius(), index.radius() / (double) radius);
        return isIndexed && (mismatch <= 2 || observers * mismatch * mismatch <= index.size()) ? index : null;
    }

    private FlockingSpec rules() {
        return (FlockingSpec) flock.setup.model();
    }

    private void stepSorted(int chunk, Worker worker) {
        FlockingTile boids = FlockingTile.of(worker);
        Motion.of(worker).identify(flock.store.rows(), index.sorted.row);
        for (int first = sortedChunks.from(chunk), end = sortedChunks.to(chunk); first < end; first += Tile.SIZE) {
            worker.tile.select(index.movedColumns(), first, end);
            boids.accelerate(nearest, own, links, rules(), step);
            boids.move(rules(), influences);
            index.moved(chunk, first, worker.tile.count, worker);
        }
    }

    /** The index will take the rows again before it next sorts, so its velocities can carry the accelerations, by row. */
    private void accelerateSorted(int chunk, Worker worker) {
        Tile tile = worker.tile;
        int[] row = index.sorted.row;
        Motion.of(worker).identify(flock.store.rows(), row);
        for (int first = sortedChunks.from(chunk), end = sortedChunks.to(chunk); first < end; first += Tile.SIZE) {
            tile.select(index.movedColumns(), first, end);
            FlockingTile.of(worker).accelerate(nearest, own, links, rules(), step);
            index.keepOrder(first, tile.count);
            for (int axis = 0; axis < tile.dimensions; axis++) {
                MemorySegment byRow = index.movedColumns().velocities(axis);
                float[] acceleration = tile.acceleration[axis];
                for (int i = 0; i < tile.count; i++) {
                    StateColumns.set(byRow, row[first + i], acceleration[i]);
                }
            }
        }
    }

    private void moveRows(int chunk, Worker worker) {
        Tile tile = worker.tile;
        Motion.of(worker).identify(flock.store.rows(), null);
        for (int first = rowChunks.from(chunk), end = rowChunks.to(chunk); first < end; first += Tile.SIZE) {
            tile.select(rowColumns, first, end);
            tile.load();
            tile.clearAccelerations();
            for (int axis = 0; isIndexed && axis < tile.dimensions; axis++) {
                tile.load(index.movedColumns().velocities(axis), tile.acceleration[axis]);
            }
            FlockingTile.of(worker).move(rules(), influences);
        }
    }
}
