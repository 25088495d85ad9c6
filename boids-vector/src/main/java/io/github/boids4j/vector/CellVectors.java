package io.github.boids4j.vector;

import static io.github.boids4j.vector.lanes.Lanes.FLOATS;
import static io.github.boids4j.vector.lanes.Lanes.INTS;
import static io.github.boids4j.vector.lanes.Lanes.LANES;
import static io.github.boids4j.vector.lanes.Lanes.ORDER;
import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.FloatVector.fromMemorySegment;
import static jdk.incubator.vector.VectorOperators.GE;
import static jdk.incubator.vector.VectorOperators.LE;
import static jdk.incubator.vector.VectorOperators.NE;

import io.github.boids4j.engine.flocking.FindNearSeam;
import io.github.boids4j.engine.kernel.Kernels;
import io.github.boids4j.engine.spatial.Extent;
import io.github.boids4j.engine.spatial.Lattice;
import io.github.boids4j.engine.spatial.Locate;
import io.github.boids4j.engine.spatial.Measure;
import java.lang.foreign.MemorySegment;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;

/** Finds where boids are. */
final class CellVectors {
    /** Adding this rounds a float to a whole number, which then stands in the low bits. A cast would check for NaN. */
    private static final float ROUNDER = 0x1.8p23f;

    private static final int ROUNDER_BITS = Float.floatToRawIntBits(ROUNDER);

    private CellVectors() {}

    static Kernels addTo(Kernels kernels) {
        return kernels.with(Measure.OP, CellVectors::measure)
                .with(Locate.OP, CellVectors::locate)
                .with(FindNearSeam.OP, CellVectors::findNearSeam);
    }

    private static void measure(Measure op) {
        Extent extent = op.extent;
        long at = 4L * op.first;
        for (int axis = 0; axis < op.columns.dimensions; axis++) {
            MemorySegment positions = op.columns.positions(axis);
            MemorySegment velocities = op.hasVelocities ? op.columns.velocities(axis) : positions;
            FloatVector min = broadcast(FLOATS, extent.min[axis]), max = broadcast(FLOATS, extent.max[axis]);
            IntVector fastest = IntVector.broadcast(INTS, Float.floatToRawIntBits(extent.fastest));
            for (int i = 0, end = op.count; i < end; i += LANES) {
                FloatVector p = fromMemorySegment(FLOATS, positions, at + 4L * i, ORDER);
                min = min.blend(p, p.lt(min));
                max = max.blend(p, max.lt(p));
                fastest = fastest.max(IntVector.fromMemorySegment(INTS, velocities, at + 4L * i, ORDER)
                        .and(Integer.MAX_VALUE));
            }
            extent.min[axis] = min.reduceLanes(VectorOperators.MIN);
            extent.max[axis] = max.reduceLanes(VectorOperators.MAX);
            extent.fastest =
                    Float.intBitsToFloat(fastest.reduceLanes(VectorOperators.MAX) & (op.hasVelocities ? -1 : 0));
        }
    }

    /** All axes share a loop, so that their cache misses overlap. In 2D, the stride along z is 0. */
    private static void locate(Locate op) {
        Lattice lattice = op.lattice;
        MemorySegment xs = op.columns.positions(0),
                ys = op.columns.positions(1),
                zs = op.columns.positions(op.columns.dimensions - 1);
        long at = 4L * op.first;
        float[] origin = lattice.origin, inverse = lattice.inverse;
        int lowX = ROUNDER_BITS + lattice.low[0], highX = ROUNDER_BITS + lattice.high[0], strideX = lattice.stride[0];
        int lowY = ROUNDER_BITS + lattice.low[1], highY = ROUNDER_BITS + lattice.high[1], strideY = lattice.stride[1];
        int lowZ = ROUNDER_BITS + lattice.low[2], highZ = ROUNDER_BITS + lattice.high[2], strideZ = lattice.stride[2];
        int bias = ROUNDER_BITS * (strideX + strideY + strideZ) - lattice.base, mask = lattice.mask;
        for (int i = 0, end = op.count, first = op.first; i < end; i += LANES) {
            FloatVector x = fromMemorySegment(FLOATS, xs, at + 4L * i, ORDER)
                    .sub(origin[0])
                    .mul(inverse[0]);
            FloatVector y = fromMemorySegment(FLOATS, ys, at + 4L * i, ORDER)
                    .sub(origin[1])
                    .mul(inverse[1]);
            FloatVector z = fromMemorySegment(FLOATS, zs, at + 4L * i, ORDER)
                    .sub(origin[2])
                    .mul(inverse[2]);
            FloatVector nearX = x.add(ROUNDER), nearY = y.add(ROUNDER), nearZ = z.add(ROUNDER);
            IntVector floorX = ((IntVector) nearX.reinterpretShape(INTS, 0))
                    .sub(1, x.lt(nearX.sub(ROUNDER)).cast(INTS));
            IntVector floorY = ((IntVector) nearY.reinterpretShape(INTS, 0))
                    .sub(1, y.lt(nearY.sub(ROUNDER)).cast(INTS));
            IntVector floorZ = ((IntVector) nearZ.reinterpretShape(INTS, 0))
                    .sub(1, z.lt(nearZ.sub(ROUNDER)).cast(INTS));
            IntVector cellX = floorX.max(lowX).min(highX),
                    cellY = floorY.max(lowY).min(highY),
                    cellZ = floorZ.max(lowZ).min(highZ);
            IntVector clamped = cellX.sub(floorX).or(cellY.sub(floorY)).or(cellZ.sub(floorZ));
            cellX.mul(strideX)
                    .add(cellY.mul(strideY))
                    .add(cellZ.mul(strideZ))
                    .sub(bias)
                    .and(mask)
                    .intoArray(op.cells, first + i);
            op.clamped.words[i >> 6] |= clamped.compare(NE, 0).toLong() << i;
        }
    }

    private static void findNearSeam(FindNearSeam op) {
        for (int axis = 0; axis < op.tile.dimensions; axis++) {
            float[] position = op.tile.position[axis];
            float low = op.low[axis], high = op.high[axis];
            for (int i = 0, end = op.tile.count; i < end; i += LANES) {
                FloatVector p = fromArray(FLOATS, position, i);
                op.near.words[i >> 6] |=
                        p.compare(LE, low).or(p.compare(GE, high)).toLong() << i;
            }
        }
    }
}
