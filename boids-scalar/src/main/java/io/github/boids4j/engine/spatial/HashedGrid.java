package io.github.boids4j.engine.spatial;

import io.github.boids4j.engine.kernel.StateColumns;
import io.github.boids4j.engine.schedule.Worker;
import java.util.Arrays;

/**
 * The cells of a {@link SpatialIndex}: rows one radius high and deep, cut along x into cells a quarter as wide.
 *
 * <pre>
 *          +--+--+--+--+--+--+--+--+--+--+--+--+--+
 *   row 2  |  |  |##|##|##|##|##|##|##|##|##|  |  |     Whatever is within the radius of o is in
 *   row 1  |  |  |##|##|##|##|#o|##|##|##|##|  |  |     one of three ranges of nine cells.
 *   row 0  |  |  |##|##|##|##|##|##|##|##|##|  |  |     In 3D there are nine such ranges.
 *          +--+--+--+--+--+--+--+--+--+--+--+--+--+
 *
 *   place = (x + y * stride[1] + z * stride[2]) mod places
 * </pre>
 *
 * The number of places follows the number of boids, so the size of the world costs nothing. Where there are more cells
 * than places, far cells share one. That adds candidates for the exact distance test, but loses none, and neighbouring
 * cells are still always the same number of places apart.
 */
final class HashedGrid {
    static final int CELLS_PER_RADIUS = 4;

    /** Rows are this much higher than the radius, which covers the rounding of coordinates up to {@link #FLOAT_CELLS}. */
    private static final float SLACK = 1 + 1f / 64;

    private static final int FLOAT_CELLS = 1 << 15;

    private static final double GOLDEN = 0.6180339887498949;

    /** The golden ratio's analogue for two axes. */
    private static final double PLASTIC = 0.7548776662466927;

    final Lattice lattice = new Lattice();

    /** How many places away the 3 or 9 rows around a cell are, in ascending order. */
    int[] rowOffsets = {};

    /** The fewest places from one of those rows to another. */
    int leastRowGap;

    float radius;

    /** The box that the cells were laid over. */
    private final double[] low = new double[3];

    private final double[] high = new double[3];
    private int dimensions;
    private int boids;
    private boolean needsDoubles;

    /** The most places for so many boids. More would cost more to count through than they save. */
    static int mostPlaces(long boids) {
        return Integer.highestOneBit(Math.clamp(3 * boids, 16, 1 << 29));
    }

    /** Whether the cells can stay as they are, which leaves the boids almost in order from step to step. */
    boolean suits(Extent extent, float newRadius, int newBoids) {
        boolean suits = newRadius == radius && newBoids <= 2L * boids && boids <= 2L * newBoids;
        for (int axis = 0; axis < dimensions; axis++) {
            double span = (double) extent.max[axis] - extent.min[axis];
            suits &= extent.min[axis] >= low[axis]
                    && extent.max[axis] <= high[axis]
                    && high[axis] - low[axis] <= 1.5 * span + 8.0 * radius;
        }
        return suits;
    }

    void fit(Extent extent, int newDimensions, float newRadius, int newBoids) {
        dimensions = newDimensions;
        radius = newRadius;
        boids = newBoids;
        double cells = 1, layer = 1, height = radius * SLACK;
        needsDoubles = false;
        for (int axis = 0; axis < dimensions; axis++) {
            double margin = ((double) extent.max[axis] - extent.min[axis]) / 32 + height;
            // Moving the origin by whole rows keeps each boid among the same others.
            low[axis] = Math.min(extent.min[axis], Math.floor((extent.min[axis] - margin) / height) * height);
            high[axis] = extent.max[axis] + margin;
            lattice.inverse[axis] = (axis == 0 ? CELLS_PER_RADIUS : 1) / (radius * SLACK);
            lattice.stride[axis] = (int) cells;
            layer = cells;
            double span = Math.floor((high[axis] - (float) low[axis]) * lattice.inverse[axis]) + 1;
            cells *= Math.max(span, 1);
            needsDoubles |= span > FLOAT_CELLS || Math.ulp((float) low[axis]) > height;
        }
        int places = Math.min(mostPlaces(boids), 2 * Integer.highestOneBit(Math.clamp((long) cells, 8, 1 << 29)));
        lattice.mask = places - 1;
        for (int axis = 0; axis < dimensions; axis++) {
            // Far from 0 a float is coarser than a double's rounding, which is not so far from an outlier.
            lattice.origin[axis] = needsDoubles ? 0 : (float) low[axis];
        }
        if (cells > places) {
            spread(layer);
        }
        listRowOffsets();
    }

    int places() {
        return lattice.mask + 1;
    }

    /** Writes the place of each boid in a range that fits in a tile. */
    void locate(StateColumns columns, int first, int count, int[] into, Locate locate, Worker worker) {
        if (needsDoubles) {
            for (int i = first; i < first + count; i++) {
                into[i] = placeOf(columns, i);
            }
        } else {
            worker.run(Locate.OP, locate.of(lattice, columns, first, count, into));
        }
    }

    /** A boid's place. Where {@link #locate} uses floats, that may round to the next cell instead. */
    int placeOf(StateColumns columns, int index) {
        int place = 0;
        for (int axis = 0; axis < dimensions; axis++) {
            place += placesAlong(axis, StateColumns.get(columns.positions(axis), index));
        }
        return place & lattice.mask;
    }

    int placeOf(float[] point) {
        int alongZ = dimensions == 3 ? placesAlong(2, point[2]) : 0;
        return (placesAlong(0, point[0]) + placesAlong(1, point[1]) + alongZ) & lattice.mask;
    }

    /** No boid at or above this coordinate is in a lower cell. */
    long firstCell(int axis, double coordinate) {
        return (long) Math.floor(inCells(axis, coordinate) - 1.0 / 128);
    }

    /** No boid at or below this coordinate is in a higher cell. */
    long lastCell(int axis, double coordinate) {
        return (long) Math.floor(inCells(axis, coordinate) + 1.0 / 128);
    }

    private int placesAlong(int axis, float coordinate) {
        return (int) (long) Math.floor(inCells(axis, coordinate)) * lattice.stride[axis];
    }

    private double inCells(int axis, double coordinate) {
        return (coordinate - lattice.origin[axis]) * lattice.inverse[axis];
    }

    /**
     * Spreads more cells than places evenly, whatever the flock's shape. The layers along the last axis, each of so many
     * cells, stay side by side while they fit, so that a boid that crosses into the next stays in the cache. Each lap
     * round the places is then shifted by the golden share of a layer.
     */
    private void spread(double layer) {
        double layersOfLap = Math.max(0, Math.floor(places() / layer - GOLDEN));
        if (dimensions == 2 || layersOfLap > 0) {
            lattice.stride[dimensions - 1] = ((int) (places() / (layersOfLap + GOLDEN)) | 1) & lattice.mask;
        } else {
            lattice.stride[1] = (int) (places() * PLASTIC) | 1;
            lattice.stride[2] = (int) (places() * PLASTIC * PLASTIC) | 1;
        }
    }

    private void listRowOffsets() {
        int count = dimensions == 3 ? 9 : 3;
        if (rowOffsets.length != count) {
            rowOffsets = new int[count];
        }
        for (int row = 0; row < count; row++) {
            int offset = (row % 3 - 1) * lattice.stride[1] + (row / 3 - 1) * lattice.stride[2];
            rowOffsets[row] = ((offset + places() / 2) & lattice.mask) - places() / 2;
        }
        Arrays.sort(rowOffsets);
        leastRowGap = rowOffsets[0] + places() - rowOffsets[count - 1];
        for (int row = 1; row < count; row++) {
            leastRowGap = Math.min(leastRowGap, rowOffsets[row] - rowOffsets[row - 1]);
        }
    }
}
