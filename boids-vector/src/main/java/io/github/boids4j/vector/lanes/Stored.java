package io.github.boids4j.vector.lanes;

import static io.github.boids4j.internal.store.Segments.offHeap;
import static io.github.boids4j.vector.lanes.Lanes.LANES;

import io.github.boids4j.engine.kernel.Tile;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/**
 * A tile's part of a school's rows. C2 checks the bounds of a segment at every access, unless it knows both the length
 * and how far the index goes. So each part has the full length of a tile, and loops over it stop at {@link #end}.
 */
public final class Stored {
    private static final long BYTES = 4L * Tile.SIZE;

    /** Stands in for the z columns of a 2D school. */
    private static final MemorySegment ZEROS = Arena.global().allocate(BYTES, 64);

    private Stored() {}

    /** Serves as the tile's count, in a loop that steps by whole vectors. */
    public static int end(Tile tile) {
        return Math.min(tile.count, Tile.SIZE - LANES + 1);
    }

    public static MemorySegment positions(Tile tile, int axis) {
        return orElse(tile, axis, ZEROS);
    }

    public static MemorySegment headings(Tile tile, int axis) {
        return orElse(tile, 3 + axis, ZEROS);
    }

    /** The columns of the headings count from 3. One along z has a stand-in, if the school is 2D. */
    public static MemorySegment orElse(Tile tile, int column, MemorySegment standIn) {
        int axis = column % 3;
        boolean exists = axis < 2 || tile.dimensions == 3;
        MemorySegment whole =
                !exists ? standIn : column < 3 ? tile.columns.positions(axis) : tile.columns.velocities(axis);
        return offHeap(whole).asSlice(exists ? tile.offset() : 0, BYTES);
    }
}
