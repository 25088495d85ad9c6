package io.github.boids4j.engine.kernel;

import io.github.boids4j.internal.geometry.Edge;
import io.github.boids4j.internal.geometry.Space;
import io.github.boids4j.internal.math.CounterRandom;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SegmentAllocator;
import java.util.Arrays;
import java.util.List;

/**
 * Made-up boids for warming kernels up. The variants differ in their dimensions, edges and counts, since C2 leaves out a
 * branch that it has never seen, and meeting it later would send the kernel back to the interpreter in mid-game.
 */
public final class Sample {
    public static final int VARIANTS = 10;

    /** The side of the world. Some boids are just outside it. */
    public static final float SIDE = 100;

    public final int variant;
    public final Tile tile;
    public final SegmentAllocator allocator;

    /** The positions and then the velocities. The first boid is at rest at the origin. */
    private final float[][] start = new float[6][Tile.SIZE];

    /** An empty sample costs next to nothing to run, and counts as much as any towards the JIT's thresholds. */
    public Sample(int variant, boolean isEmpty, SegmentAllocator allocator) {
        this.variant = variant;
        this.allocator = allocator;
        int dimensions = variant % 3 == 0 ? 2 : 3;
        float[] sides = new float[dimensions];
        Edge[] edges = new Edge[dimensions];
        Arrays.fill(sides, SIDE);
        // The kernels for seams must count the calls on an empty sample too.
        Arrays.fill(edges, isEmpty ? Edge.WRAP : List.of(Edge.values()).get(variant % Edge.values().length));
        tile = new Tile(0, new Space(new float[dimensions], sides, edges, 10, 1));
        tile.columns.use(allocate(StateColumns.bytes(dimensions, Tile.SIZE, true)), dimensions, Tile.SIZE, true);
        tile.count = isEmpty ? 0 : variant == 8 ? 100 : variant == 9 ? 7 : Tile.SIZE;
        for (int column = 0; column < start.length; column++) {
            for (int i = 1; i < Tile.SIZE && column % 3 < dimensions; i++) {
                start[column][i] = CounterRandom.uniform(column, i) * (column < 3 ? 1.02f * SIDE : 1);
            }
        }
        reset();
    }

    /** One of several independent choices, each of which is true for some variants. */
    public boolean option(int number) {
        return (variant >> number & 1) == 1;
    }

    public MemorySegment allocate(long bytes) {
        return allocator.allocate(bytes, 64);
    }

    /** Undoes what kernels have done to the boids. */
    public void reset() {
        for (int axis = 0; axis < 3; axis++) {
            System.arraycopy(start[axis], 0, tile.position[axis], 0, Tile.SIZE);
            System.arraycopy(start[3 + axis], 0, tile.velocity[axis], 0, Tile.SIZE);
            System.arraycopy(start[3 + axis], 0, tile.unsteered[axis], 0, Tile.SIZE);
            System.arraycopy(start[3 + axis], 0, tile.acceleration[axis], 0, Tile.SIZE);
        }
        tile.store();
    }
}
