package io.github.boids4j.vector;

import static io.github.boids4j.internal.store.Segments.offHeap;
import static io.github.boids4j.vector.lanes.Lanes.EXACT_PART;
import static io.github.boids4j.vector.lanes.Lanes.LANES;
import static io.github.boids4j.vector.lanes.Lanes.ORDER;
import static io.github.boids4j.vector.lanes.Lanes.PART;
import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.FloatVector.fromMemorySegment;

import io.github.boids4j.engine.kernel.Kernels;
import io.github.boids4j.engine.schooling.Records;
import io.github.boids4j.engine.schooling.Scatter;
import io.github.boids4j.vector.transpose.Butterflies;
import io.github.boids4j.vector.transpose.Zips;
import java.lang.foreign.MemorySegment;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorShuffle;

/** Adds a school's fish to their cells as 32-byte records. That is faster than gathers, which NEON lacks anyway. */
final class ScatterVectors {

    private static final float[] IS_COUNT = {0, 0, 0, 0, 0, 0, 1, 0};

    private static final VectorShuffle<Float> ALL_COUNT = PART.shuffleFromOp(_ -> Records.COUNT % PART.length());

    private ScatterVectors() {}

    static Kernels addTo(Kernels kernels) {
        return kernels.with(
                        Scatter.ADD_ROWS, op -> pack(op, op.scratch, 0), op -> add(op, op.scratch, 0, op.tile.count))
                .with(Scatter.PACK, op -> pack(op, op.records, op.from))
                .with(Scatter.ADD_RECORDS, op -> add(op, op.records, op.from, op.to));
    }

    private static void pack(Scatter op, MemorySegment into, int from) {
        if (LANES > 8) {
            Zips.pack(op, into, from);
        } else {
            Butterflies.pack(op, into, from);
        }
    }

    private static void add(Scatter op, MemorySegment records, int from, int to) {
        if (op.ordersArrivals) {
            addWithinLimits(op, records, from, to);
        } else {
            addAll(op, records, from, to);
        }
    }

    private static void addAll(Scatter op, MemorySegment boids, int from, int to) {
        MemorySegment totals = offHeap(op.totals), records = offHeap(boids);
        for (int part = 0; part < Records.BYTES; part += PART.vectorByteSize()) {
            VectorMask<Float> isCount =
                    fromArray(PART, IS_COUNT, part / Float.BYTES).eq(1);
            for (int k = from; k < to; k++) {
                long at = Records.bits(records, k, Records.CELL) * Records.BYTES + part;
                FloatVector boid = EXACT_PART.cast(fromMemorySegment(PART, records, k * Records.BYTES + part, ORDER));
                EXACT_PART
                        .cast(fromMemorySegment(PART, totals, at, ORDER))
                        .add(boid.blend(1f, isCount))
                        .intoMemorySegment(totals, at, ORDER);
            }
        }
    }

    /** A mask heeds the cap and keeps the first arrival, where branches would be mispredicted. */
    private static void addWithinLimits(Scatter op, MemorySegment boids, int from, int to) {
        MemorySegment totals = offHeap(op.totals), records = offHeap(boids);
        // The count is in the last part, so the others must take it from there for each boid.
        int last = (int) Records.BYTES - PART.vectorByteSize();
        VectorMask<Float> isCount =
                fromArray(PART, IS_COUNT, last / Float.BYTES).eq(1);
        FloatVector caps = FloatVector.broadcast(PART, op.limits[Records.COUNT]);
        FloatVector limits = fromArray(PART, op.limits, last / Float.BYTES);
        for (int k = from; k < to; k++) {
            int cell = Records.bits(records, k, Records.CELL);
            long at = cell * Records.BYTES, boid = k * Records.BYTES;
            FloatVector lastPart = EXACT_PART.cast(fromMemorySegment(PART, totals, at + last, ORDER));
            FloatVector count = EXACT_PART.cast(lastPart.rearrange(ALL_COUNT));
            for (int part = 0; part < last; part += PART.vectorByteSize()) {
                EXACT_PART
                        .cast(fromMemorySegment(PART, totals, at + part, ORDER))
                        .add(EXACT_PART.cast(fromMemorySegment(PART, records, boid + part, ORDER)), count.lt(caps))
                        .intoMemorySegment(totals, at + part, ORDER);
            }
            lastPart.add(
                            EXACT_PART
                                    .cast(fromMemorySegment(PART, records, boid + last, ORDER))
                                    .blend(1f, isCount),
                            count.lt(limits))
                    .intoMemorySegment(totals, at + last, ORDER);
        }
    }
}
