package io.github.boids4j.engine.spatial;

import io.github.boids4j.engine.kernel.Op;
import io.github.boids4j.engine.kernel.StateColumns;
import io.github.boids4j.engine.kernel.Tile;
import io.github.boids4j.engine.schedule.Chunks;
import io.github.boids4j.engine.schedule.PassScheduler;
import io.github.boids4j.engine.schedule.Worker;
import io.github.boids4j.internal.store.Edits;
import io.github.boids4j.internal.store.Footprint;
import io.github.boids4j.internal.store.Memory;
import io.github.boids4j.internal.store.Rows;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A flock's boids, sorted by their place in a {@link HashedGrid}, so that the boids near a point are a few ranges.
 *
 * <pre>
 *              take                sort                 sum, steer, move
 *    rows  ----------->  Unsorted ------>  Sorted  -------------------------+
 *      ^     if edited     |  ^                                             |
 *      +-------------------+  +---------------------------------------------+
 *            if read                      measured and located on the way
 * </pre>
 *
 * A flocking flock lives in the loop on the right, and goes back to its rows only when somebody reads them. Row order is
 * as good as random in space, so each trip through it would miss the cache for every boid of a large flock. Since a move
 * writes to the unsorted copy, all threads and other flocks go on reading the sorted one while it runs.
 */
public final class SpatialIndex {
    /** Below this many boids, handing work to other threads costs more than it saves. */
    public static final int WORTH_SHARING = 4096;

    public static final List<Op<?>> OPS = List.of(Measure.OP, Locate.OP);

    /** A worker's scratch. */
    private static final class Tools {
        final Measure measure = new Measure();
        final Locate locate = new Locate();

        static Tools of(Worker worker) {
            return worker.local(Tools.class, _ -> new Tools());
        }
    }

    public final Sorted sorted = new Sorted();

    /** Of the sorted boids. */
    public final Extent extent = new Extent();

    final HashedGrid grid = new HashedGrid();

    private final Unsorted unsorted;
    final Bands bands = new Bands();
    private final PassScheduler.Pass surveyChunk = this::surveyChunk;
    private final PassScheduler.Pass sortBand = this::sortBand;
    private Extent[] extentOfChunk = {};

    /** Whether every unsorted boid has been measured, and located if there is a grid. */
    private boolean isSurveyed;

    public SpatialIndex(boolean hasVelocities, Memory memory) {
        unsorted = new Unsorted(hasVelocities, memory);
    }

    public static Footprint footprint(int dimensions, long capacity, boolean hasVelocities, int threads) {
        long chains = threads > 1 ? Integer.BYTES * capacity : 0;
        return Unsorted.footprint(dimensions, capacity, hasVelocities)
                .plus(new Footprint(Sorted.bytes(dimensions, capacity, hasVelocities) + chains, 0));
    }

    public int size() {
        return unsorted.size;
    }

    public int capacity() {
        return unsorted.capacity;
    }

    /** The radius that the cells are made for. */
    public float radius() {
        return grid.radius;
    }

    /** Takes the edited rows, or all if that is null, and makes room for a flock of this capacity. */
    public void take(Rows rows, int capacity, @Nullable Edits edits, PassScheduler scheduler) {
        if (capacity != unsorted.capacity) {
            free();
            sorted.allocate(rows.dimensions(), capacity, unsorted.hasVelocities);
            unsorted.allocate(rows.dimensions(), capacity);
        }
        unsorted.take(rows, edits, scheduler);
        isSurveyed = false;
    }

    /** Writes the positions and velocities that the last move left. */
    public void writeTo(Rows rows, PassScheduler scheduler) {
        unsorted.writeTo(rows, scheduler);
    }

    /** Sorts a flock that is not empty into cells for a radius. */
    public void sort(float radius, PassScheduler scheduler) {
        if (!isSurveyed) {
            survey(scheduler);
        }
        extent.clear();
        for (int chunk = 0; chunk < bands.chunks.count(); chunk++) {
            extent.include(extentOfChunk[chunk]);
        }
        if (!grid.suits(extent, radius, size())) {
            grid.fit(extent, unsorted.columns.dimensions, radius, size());
            survey(scheduler);
        }
        bands.sumStarts();
        scheduler.run("sort", bands.chunks, sortBand);
        sorted.starts[grid.places()] = size();
        isSurveyed = false;
    }

    /** Where a move stores each boid, at its sorted index. */
    public StateColumns movedColumns() {
        return unsorted.columns;
    }

    /** Cuts the sorted boids into the chunks of a move, which must then report each tile as {@link #moved}. */
    public Chunks beginMove(PassScheduler scheduler) {
        cut(scheduler);
        for (int band = 0; band < bands.chunks.count(); band++) {
            bands.bounds[band] = sorted.place[bands.chunks.from(band)];
        }
        bands.open(grid.places());
        isSurveyed = true;
        return bands.chunks;
    }

    /** Prepares a tile for the next sort, while it is in the cache. A chunk's tiles must come in order. */
    public void moved(int chunk, int first, int count, Worker worker) {
        keepOrder(first, count);
        surveyTile(chunk, first, count, worker);
    }

    /** Makes the sorted order that of the next {@link #take}, which must then take every row. */
    public void keepOrder(int first, int count) {
        System.arraycopy(sorted.row, first, unsorted.row, first, count);
    }

    /**
     * Adds the candidates of the sorted boids from {@code first} to {@code last}, but none from across a seam. The reach is
     * at most the {@link #radius}, and the ranges must be empty.
     */
    public void addAround(int first, int last, float reach, IndexRanges ranges) {
        int cells = 2 * reach <= grid.radius ? HashedGrid.CELLS_PER_RADIUS / 2 : HashedGrid.CELLS_PER_RADIUS;
        addAroundPlaces(sorted.place[first], sorted.place[last], cells, ranges);
    }

    private void addAroundPlaces(int first, int last, int cellsEachWay, IndexRanges ranges) {
        int from = first - cellsEachWay;
        int length = last - first + 2 * cellsEachWay + 1;
        for (int offset : grid.rowOffsets) {
            addPlaces(from + offset, length, ranges);
        }
        if (length <= grid.leastRowGap) {
            ranges.declareDisjoint();
        }
    }

    /** Adds the candidates of a point, but none from across a seam. The ranges must be empty. */
    public void addAround(float[] point, IndexRanges ranges) {
        int place = grid.placeOf(point);
        addAroundPlaces(place, place, HashedGrid.CELLS_PER_RADIUS, ranges);
    }

    public void free() {
        unsorted.allocate(0, 0);
        sorted.allocate(3, 0, false);
        grid.radius = 0;
    }

    /** Adds the boids of consecutive places, which go on from the last to the first. */
    void addPlaces(int firstPlace, int length, IndexRanges ranges) {
        int[] starts = sorted.starts;
        int places = grid.places(), from = firstPlace & (places - 1);
        if (length <= places - from) {
            ranges.add(starts[from], starts[from + length]);
        } else {
            ranges.add(0, starts[Math.min(places, length - (places - from))]);
            ranges.add(starts[from], size());
        }
    }

    private void cut(PassScheduler scheduler) {
        bands.cut(unsorted, scheduler);
        if (extentOfChunk.length < bands.chunks.count()) {
            extentOfChunk = new Extent[bands.chunks.count()];
            Arrays.setAll(extentOfChunk, chunk -> new Extent());
        }
    }

    private void survey(PassScheduler scheduler) {
        cut(scheduler);
        for (int band = 0; band < bands.chunks.count(); band++) {
            bands.bounds[band] = grid.placeOf(unsorted.columns, bands.chunks.from(band));
        }
        bands.sortBounds();
        bands.open(grid.places());
        scheduler.run("locate", bands.chunks, surveyChunk);
    }

    private void surveyChunk(int chunk, Worker worker) {
        for (int first = bands.chunks.from(chunk), end = bands.chunks.to(chunk); first < end; first += Tile.SIZE) {
            surveyTile(chunk, first, Math.min(Tile.SIZE, end - first), worker);
        }
    }

    private void surveyTile(int chunk, int first, int count, Worker worker) {
        Tools tools = Tools.of(worker);
        if (first + count == size()) {
            unsorted.pad();
        }
        if (first == bands.chunks.from(chunk)) {
            tools.measure.extent.clear();
        }
        worker.run(Measure.OP, tools.measure.of(unsorted.columns, unsorted.hasVelocities, first, count));
        if (first + count == bands.chunks.to(chunk)) {
            extentOfChunk[chunk].clear();
            extentOfChunk[chunk].include(tools.measure.extent);
        }
        if (grid.radius > 0) {
            grid.locate(unsorted.columns, first, count, unsorted.place, tools.locate, worker);
            if (bands.chunks.areShared()) {
                bands.send(chunk, first, first + count, unsorted.place);
            }
        }
    }

    private void sortBand(int band, Worker worker) {
        BandSort.sort(band, bands, unsorted, sorted, Quantum.rounder(Quantum.velocityBound(extent)));
    }
}
