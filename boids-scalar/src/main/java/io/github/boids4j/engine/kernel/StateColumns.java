package io.github.boids4j.engine.kernel;

import static io.github.boids4j.internal.store.Segments.offHeap;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT_UNALIGNED;

import io.github.boids4j.internal.store.Rows;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;

/**
 * Positions and velocities in native memory, a float column for each axis: a flock's rows, or the engine's own copy.
 * Columns are at least whole cache lines, so a vector may run past the last boid.
 */
public final class StateColumns {
    public int dimensions;

    /** The positions and then the velocities. */
    private final MemorySegment[] columns = new MemorySegment[6];

    public StateColumns() {
        Arrays.fill(columns, MemorySegment.NULL);
    }

    /** The size of the block that {@link #use(MemorySegment, int, int, boolean)} needs. */
    public static long bytes(int dimensions, long capacity, boolean hasVelocities) {
        return (hasVelocities ? 2L : 1L) * dimensions * columnBytes(capacity);
    }

    public StateColumns use(Rows rows) {
        dimensions = rows.dimensions();
        for (int axis = 0; axis < dimensions; axis++) {
            columns[axis] = rows.positions(axis);
            columns[3 + axis] = rows.velocities(axis);
        }
        return this;
    }

    /** Cuts a block into columns. */
    public void use(MemorySegment block, int newDimensions, int capacity, boolean hasVelocities) {
        dimensions = newDimensions;
        long bytes = columnBytes(capacity);
        for (int axis = 0; axis < dimensions; axis++) {
            columns[axis] = block.asSlice(axis * bytes, bytes);
            columns[3 + axis] = hasVelocities ? block.asSlice((dimensions + axis) * bytes, bytes) : MemorySegment.NULL;
        }
    }

    public MemorySegment positions(int axis) {
        return offHeap(columns[axis]);
    }

    /** For a school, the headings. */
    public MemorySegment velocities(int axis) {
        return offHeap(columns[3 + axis]);
    }

    /** Counts the positions' columns first, and then the velocities'. */
    public MemorySegment column(int number) {
        return number < dimensions ? positions(number) : velocities(number - dimensions);
    }

    public static float get(MemorySegment column, int index) {
        return column.getAtIndex(JAVA_FLOAT_UNALIGNED, index);
    }

    public static void set(MemorySegment column, int index, float value) {
        column.setAtIndex(JAVA_FLOAT_UNALIGNED, index, value);
    }

    /** An odd number of cache lines keeps one boid's values in different cache sets. */
    private static long columnBytes(long capacity) {
        return 64 * (Math.ceilDiv(capacity, 16) | 1);
    }
}
