package io.github.boids4j.engine.motion;

import io.github.boids4j.engine.kernel.BoidSet;
import io.github.boids4j.engine.kernel.Op;
import io.github.boids4j.engine.kernel.Sample;
import io.github.boids4j.engine.kernel.StateColumns;
import io.github.boids4j.engine.kernel.Tile;
import io.github.boids4j.internal.geometry.Edge;
import io.github.boids4j.internal.geometry.Space;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SegmentAllocator;

/** Moves the boids by their velocities, applies the edges, and stores the result in the tile's columns. */
public final class Move {
    /** Starts from the tile's positions, which it leaves as they are. */
    public static final Op<Move> BY_VELOCITY = new Op<>("move", Move::sample);

    /** Starts from the stored positions, and gives each velocity its length first. */
    public static final Op<Move> BY_HEADING = new Op<>("move by heading", Move::sample);

    public final Tile tile;

    /** What a velocity or heading is multiplied by. */
    public float factor;

    /** By boid, the length that {@link #BY_HEADING} gives a heading. */
    public float[] lengths = TileTraits.ONES;

    /** Scratch for the boids that have crossed an edge. */
    public final BoidSet outside = new BoidSet();

    /** Scratch for one axis. */
    public final float[] lane = new float[Tile.SIZE];

    /** Takes the writes to z in a 2D world. */
    private MemorySegment discard = MemorySegment.NULL;

    private final SegmentAllocator allocator;

    Move(Tile tile, SegmentAllocator allocator) {
        this.tile = tile;
        this.allocator = allocator;
    }

    public MemorySegment discard() {
        return discard;
    }

    /** Comes before {@link #BY_HEADING}. A block takes long to free, so flocking boids do without. */
    void prepareForHeadings() {
        if (discard.byteSize() == 0) {
            discard = allocator.allocate(Float.BYTES * Tile.SIZE, 64);
        }
    }

    /** Applies an edge to the stored boids that are {@link #outside}. They are few, so SIMD kernels call this too. */
    public void meetEdges(int axis) {
        for (int i = outside.next(0, tile.count); i >= 0; i = outside.next(i + 1, tile.count)) {
            meetEdge(axis, i);
        }
    }

    private void meetEdge(int axis, int i) {
        Space space = tile.space;
        MemorySegment positions = tile.columns.positions(axis), velocities = tile.columns.velocities(axis);
        int index = tile.firstRow + i;
        float min = space.min[axis], max = space.max[axis], p = StateColumns.get(positions, index);
        if (space.edge[axis] == Edge.BOUNCE && (p < min || p > max)) {
            float speed = Math.abs(StateColumns.get(velocities, index));
            StateColumns.set(velocities, index, p < min ? speed : -speed);
            p = p < min ? min + (min - p) : max - (p - max);
        }
        StateColumns.set(positions, index, space.wraps(axis) ? space.wrap(axis, p) : p < min ? min : p > max ? max : p);
    }

    private static Move sample(Sample sample) {
        Move move = new Move(sample.tile, sample.allocator);
        move.prepareForHeadings();
        move.factor = 0.5f;
        return move;
    }
}
