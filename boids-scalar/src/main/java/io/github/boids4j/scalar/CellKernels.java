package io.github.boids4j.scalar;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;

import io.github.boids4j.engine.flocking.FindNearSeam;
import io.github.boids4j.engine.kernel.Kernels;
import io.github.boids4j.engine.kernel.StateColumns;
import io.github.boids4j.engine.spatial.Extent;
import io.github.boids4j.engine.spatial.Lattice;
import io.github.boids4j.engine.spatial.Locate;
import io.github.boids4j.engine.spatial.Measure;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;

/** Finds where boids are. */
final class CellKernels {
    private CellKernels() {}

    static Kernels addTo(Kernels kernels) {
        return kernels.with(Measure.OP, CellKernels::measure)
                .with(Locate.OP, CellKernels::locate)
                .with(FindNearSeam.OP, CellKernels::findNearSeam);
    }

    private static void measure(Measure op) {
        Extent extent = op.extent;
        for (int axis = 0; axis < op.columns.dimensions; axis++) {
            MemorySegment positions = op.columns.positions(axis);
            MemorySegment velocities = op.hasVelocities ? op.columns.velocities(axis) : positions;
            float min = extent.min[axis], max = extent.max[axis], fastest = extent.fastest;
            for (int i = op.first, end = i + op.count; i < end; i++) {
                float p = StateColumns.get(positions, i), speed = Math.abs(StateColumns.get(velocities, i));
                min = p < min ? p : min;
                max = p > max ? p : max;
                fastest = speed > fastest ? speed : fastest;
            }
            extent.min[axis] = min;
            extent.max[axis] = max;
            extent.fastest = op.hasVelocities ? fastest : 0;
        }
    }

    private static void locate(Locate op) {
        Arrays.fill(op.cells, op.first, op.first + op.count, op.lattice.base);
        for (int axis = 0; axis < op.columns.dimensions; axis++) {
            MemorySegment.copy(op.columns.positions(axis), JAVA_FLOAT, 4L * op.first, op.coordinates, 0, op.count);
            if (addAxis(op, axis)) {
                clamp(op, axis);
            }
        }
    }

    /** Adds the coordinates as they are, and tells whether any is outside the lattice. */
    private static boolean addAxis(Locate op, int axis) {
        Lattice lattice = op.lattice;
        float[] coordinates = op.coordinates;
        int[] cells = op.cells;
        float origin = lattice.origin[axis], inverse = lattice.inverse[axis];
        int low = lattice.low[axis], high = lattice.high[axis], stride = lattice.stride[axis], mask = lattice.mask;
        int signs = 0;
        for (int i = 0, first = op.first, end = op.count; i < end; i++) {
            int cell = Lattice.floor((coordinates[i] - origin) * inverse);
            signs |= (cell - low) | (high - cell);
            cells[first + i] = (cells[first + i] + cell * stride) & mask;
        }
        return signs < 0;
    }

    /** Corrects what {@link #addAxis} added for the boids that are outside. */
    private static void clamp(Locate op, int axis) {
        Lattice lattice = op.lattice;
        int low = lattice.low[axis], high = lattice.high[axis];
        for (int i = 0, row = op.first; i < op.count; i++, row++) {
            float inCells = (op.coordinates[i] - lattice.origin[axis]) * lattice.inverse[axis];
            int added = Lattice.floor(inCells);
            if (added < low || added > high) {
                int cell = (int) Math.floor(inCells), clamped = Math.min(Math.max(cell, low), high);
                op.cells[row] = (op.cells[row] + (clamped - added) * lattice.stride[axis]) & lattice.mask;
                op.clamped.add(i, clamped == cell ? 0 : 1);
            }
        }
    }

    private static void findNearSeam(FindNearSeam op) {
        for (int axis = 0; axis < op.tile.dimensions; axis++) {
            float[] p = op.tile.position[axis];
            float low = op.low[axis], high = op.high[axis];
            for (int i = 0, end = op.tile.count; i < end; i++) {
                if (p[i] <= low || p[i] >= high) {
                    op.near.add(i, 1);
                }
            }
        }
    }
}
