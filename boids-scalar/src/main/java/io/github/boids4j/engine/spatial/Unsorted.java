package io.github.boids4j.engine.spatial;

import static io.github.boids4j.internal.store.Segments.offHeap;

import io.github.boids4j.engine.kernel.StateColumns;
import io.github.boids4j.engine.kernel.Tile;
import io.github.boids4j.engine.schedule.Chunks;
import io.github.boids4j.engine.schedule.PassScheduler;
import io.github.boids4j.engine.schedule.Worker;
import io.github.boids4j.internal.store.Edits;
import io.github.boids4j.internal.store.Footprint;
import io.github.boids4j.internal.store.Memory;
import io.github.boids4j.internal.store.Rows;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/**
 * The engine's own copy of a flock, in the order of the last sort. Boids have moved a little since, so it is almost in
 * order, and sorting it again stays in the cache at any size.
 */
final class Unsorted {
    final StateColumns columns = new StateColumns();
    final boolean hasVelocities;

    /** Each boid's row in the flock. */
    int[] row = {};

    /** Each boid's place in the grid, once it is located. */
    int[] place = {};

    int size;
    int capacity;

    private final Memory memory;
    private final StateColumns flockColumns = new StateColumns();
    private final Chunks chunks = new Chunks();
    private final PassScheduler.Pass takeChunk = this::takeChunk;
    private final PassScheduler.Pass writePart = this::writePart;
    private MemorySegment block = MemorySegment.NULL;

    /** The rows to take, or null for all. */
    private @Nullable Edits edits;

    Unsorted(boolean hasVelocities, Memory memory) {
        this.hasVelocities = hasVelocities;
        this.memory = memory;
    }

    static Footprint footprint(int dimensions, long capacity, boolean hasVelocities) {
        return new Footprint(2 * Integer.BYTES * capacity, StateColumns.bytes(dimensions, capacity, hasVelocities));
    }

    /** Drops every boid. */
    void allocate(int dimensions, int newCapacity) {
        if (capacity > 0) {
            memory.free(block);
        }
        size = 0;
        capacity = 0;
        row = new int[newCapacity];
        place = new int[Tile.padded(newCapacity)];
        if (newCapacity > 0) {
            block = memory.allocate(StateColumns.bytes(dimensions, newCapacity, hasVelocities));
            columns.use(block, dimensions, newCapacity, hasVelocities);
            capacity = newCapacity;
        }
    }

    /** Takes the edited rows, or all if that is null. Each row keeps its index, and so the order survives. */
    void take(Rows rows, @Nullable Edits edited, PassScheduler scheduler) {
        edits = edited == null || edited.isAll() || size == 0 ? null : edited;
        for (int i = size - 1; size > rows.size(); i--) {
            if (row[i] >= rows.size()) {
                size--;
                row[i] = row[size];
                copy(columns, size, i);
            }
        }
        for (; size < rows.size(); size++) {
            row[size] = size;
        }
        flockColumns.use(rows);
        scheduler.cut(size, SpatialIndex.WORTH_SHARING, chunks);
        scheduler.run("take", chunks, takeChunk);
    }

    /** Threads that wrote to one column would fight over its cache lines, so they first split the columns between them. */
    void writeTo(Rows rows, PassScheduler scheduler) {
        flockColumns.use(rows);
        chunks.set(size, Math.ceilDiv(size, Math.ceilDiv(scheduler.threads(), columnCount())));
        boolean shared = scheduler.shares(size, SpatialIndex.WORTH_SHARING);
        scheduler.run("rows", columnCount() * chunks.count(), shared, writePart);
    }

    /** Repeats the last boid up to a whole vector. */
    void pad() {
        for (int i = size; i < Tile.padded(size); i++) {
            copy(columns, size - 1, i);
        }
    }

    private int columnCount() {
        return (hasVelocities ? 2 : 1) * columns.dimensions;
    }

    private void takeChunk(int chunk, Worker worker) {
        Edits edited = edits;
        int from = chunks.from(chunk), to = chunks.to(chunk);
        if (edited != null) {
            for (int first = from; first < to; first += Tile.SIZE) {
                takeEdited(edited, first, Math.min(to, first + Tile.SIZE));
            }
            return;
        }
        // Rows are read in no order, so a column is finished while it is in the cache.
        for (int column = 0; column < columnCount(); column++) {
            for (int first = from; first < to; first += Tile.SIZE) {
                gather(flockColumns.column(column), columns.column(column), first, Math.min(to, first + Tile.SIZE));
            }
        }
    }

    private void takeEdited(Edits edited, int from, int to) {
        for (int i = from; i < to; i++) {
            if (edited.contains(row[i])) {
                copy(flockColumns, row[i], i);
            }
        }
    }

    private void copy(StateColumns source, int from, int to) {
        for (int column = 0; column < columnCount(); column++) {
            StateColumns.set(columns.column(column), to, StateColumns.get(source.column(column), from));
        }
    }

    private void gather(MemorySegment byRow, MemorySegment byIndex, int from, int to) {
        MemorySegment source = offHeap(byRow), target = offHeap(byIndex);
        int[] rows = row;
        for (int i = from; i < to; i++) {
            StateColumns.set(target, i, StateColumns.get(source, rows[i]));
        }
    }

    private void writePart(int task, Worker worker) {
        int column = task / chunks.count(), chunk = task % chunks.count();
        for (int first = chunks.from(chunk), end = chunks.to(chunk); first < end; first += Tile.SIZE) {
            scatter(columns.column(column), flockColumns.column(column), first, Math.min(end, first + Tile.SIZE));
        }
    }

    private void scatter(MemorySegment byIndex, MemorySegment byRow, int from, int to) {
        MemorySegment source = offHeap(byIndex), target = offHeap(byRow);
        int[] rows = row;
        for (int i = from; i < to; i++) {
            StateColumns.set(target, rows[i], StateColumns.get(source, i));
        }
    }
}
