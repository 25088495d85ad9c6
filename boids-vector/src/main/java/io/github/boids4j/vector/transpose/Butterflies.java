package io.github.boids4j.vector.transpose;

import static io.github.boids4j.internal.store.Segments.offHeap;
import static io.github.boids4j.vector.lanes.Lanes.BYTES;
import static io.github.boids4j.vector.lanes.Lanes.INTS;
import static io.github.boids4j.vector.lanes.Lanes.LANES;
import static io.github.boids4j.vector.lanes.Lanes.LONGS;
import static io.github.boids4j.vector.lanes.Lanes.ORDER;
import static io.github.boids4j.vector.lanes.Lanes.indexes;
import static io.github.boids4j.vector.lanes.Stored.end;
import static io.github.boids4j.vector.lanes.Stored.headings;
import static io.github.boids4j.vector.lanes.Stored.positions;
import static io.github.boids4j.vector.transpose.Fields.CHOICE;
import static io.github.boids4j.vector.transpose.Fields.COUNT;
import static io.github.boids4j.vector.transpose.Fields.HEADING_X;
import static io.github.boids4j.vector.transpose.Fields.HEADING_Y;
import static io.github.boids4j.vector.transpose.Fields.HEADING_Z;
import static io.github.boids4j.vector.transpose.Fields.POSITION_X;
import static io.github.boids4j.vector.transpose.Fields.POSITION_Y;
import static io.github.boids4j.vector.transpose.Fields.POSITION_Z;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;

import io.github.boids4j.engine.kernel.Tile;
import io.github.boids4j.engine.schooling.Records;
import io.github.boids4j.engine.schooling.Scatter;
import io.github.boids4j.engine.schooling.SteerSchool;
import java.lang.foreign.MemorySegment;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorShuffle;

/**
 * Does what {@link Zips} does, for four or eight lanes. Neither AVX2 nor, on JDK 25, NEON gets a shuffle of two vectors.
 * Here pairs of vectors trade single lanes, then twos, then fours, which takes only shifts, blends and 8 permutes.
 */
public final class Butterflies {
    private static final VectorMask<Integer> ODDS = indexes(lane -> lane & 1).eq(1);
    private static final VectorMask<Integer> EVENS = ODDS.not();
    private static final VectorMask<Integer> TWOS = indexes(lane -> lane & 2).eq(2);
    private static final VectorMask<Integer> FOURS = indexes(lane -> lane & 4).eq(4);
    private static final VectorShuffle<Integer> SWAP_TWOS = VectorShuffle.fromOp(INTS, lane -> lane ^ 2);
    private static final VectorShuffle<Integer> SWAP_FOURS = VectorShuffle.fromOp(INTS, lane -> (lane ^ 4) % LANES);

    /** With four lanes, the last four vectors are the second halves of the first four records. */
    private static final int FIFTH_RECORD = 4 % LANES;

    private static final long FIFTH_PART = LANES == 4 ? BYTES : 0;

    /** Adding the first row gives each lane's {@link Records#tag}. */
    private static final IntVector TAGS = indexes(lane -> Records.TAG + lane);

    private Butterflies() {}

    /** Writes the stored fish of the tile to records, from an index on. */
    public static void pack(Scatter op, MemorySegment into, int from) {
        Tile tile = op.tile;
        MemorySegment xs = positions(tile, 0), ys = positions(tile, 1), zs = positions(tile, 2);
        MemorySegment hxs = headings(tile, 0), hys = headings(tile, 1), hzs = headings(tile, 2);
        MemorySegment records = offHeap(into);
        for (int i = 0, first = tile.firstRow, end = end(tile); i < end; i += LANES) {
            IntVector a6 = IntVector.fromArray(INTS, op.cellOfRow, first + i), a7 = TAGS.add(first + i);
            IntVector a0 = IntVector.fromMemorySegment(INTS, hxs, 4L * i, ORDER),
                    a1 = IntVector.fromMemorySegment(INTS, hys, 4L * i, ORDER),
                    a2 = IntVector.fromMemorySegment(INTS, hzs, 4L * i, ORDER);
            IntVector a3 = IntVector.fromMemorySegment(INTS, xs, 4L * i, ORDER),
                    a4 = IntVector.fromMemorySegment(INTS, ys, 4L * i, ORDER),
                    a5 = IntVector.fromMemorySegment(INTS, zs, 4L * i, ORDER);
            IntVector b0 =
                    a0.blend(a1.reinterpretShape(LONGS, 0).lanewise(LSHL, 32).reinterpretShape(INTS, 0), ODDS);
            IntVector b1 =
                    a1.blend(a0.reinterpretShape(LONGS, 0).lanewise(LSHR, 32).reinterpretShape(INTS, 0), EVENS);
            IntVector b2 =
                    a2.blend(a3.reinterpretShape(LONGS, 0).lanewise(LSHL, 32).reinterpretShape(INTS, 0), ODDS);
            IntVector b3 =
                    a3.blend(a2.reinterpretShape(LONGS, 0).lanewise(LSHR, 32).reinterpretShape(INTS, 0), EVENS);
            IntVector b4 =
                    a4.blend(a5.reinterpretShape(LONGS, 0).lanewise(LSHL, 32).reinterpretShape(INTS, 0), ODDS);
            IntVector b5 =
                    a5.blend(a4.reinterpretShape(LONGS, 0).lanewise(LSHR, 32).reinterpretShape(INTS, 0), EVENS);
            IntVector b6 =
                    a6.blend(a7.reinterpretShape(LONGS, 0).lanewise(LSHL, 32).reinterpretShape(INTS, 0), ODDS);
            IntVector b7 =
                    a7.blend(a6.reinterpretShape(LONGS, 0).lanewise(LSHR, 32).reinterpretShape(INTS, 0), EVENS);
            IntVector s0 = b2.blend(b0, TWOS).rearrange(SWAP_TWOS);
            IntVector c0 = b0.blend(s0, TWOS), c2 = s0.blend(b2, TWOS);
            IntVector s1 = b3.blend(b1, TWOS).rearrange(SWAP_TWOS);
            IntVector c1 = b1.blend(s1, TWOS), c3 = s1.blend(b3, TWOS);
            IntVector s4 = b6.blend(b4, TWOS).rearrange(SWAP_TWOS);
            IntVector c4 = b4.blend(s4, TWOS), c6 = s4.blend(b6, TWOS);
            IntVector s5 = b7.blend(b5, TWOS).rearrange(SWAP_TWOS);
            IntVector c5 = b5.blend(s5, TWOS), c7 = s5.blend(b7, TWOS);
            IntVector t0 = c4.blend(c0, FOURS).rearrange(SWAP_FOURS);
            IntVector d0 = c0.blend(t0, FOURS), d4 = t0.blend(c4, FOURS);
            IntVector t1 = c5.blend(c1, FOURS).rearrange(SWAP_FOURS);
            IntVector d1 = c1.blend(t1, FOURS), d5 = t1.blend(c5, FOURS);
            IntVector t2 = c6.blend(c2, FOURS).rearrange(SWAP_FOURS);
            IntVector d2 = c2.blend(t2, FOURS), d6 = t2.blend(c6, FOURS);
            IntVector t3 = c7.blend(c3, FOURS).rearrange(SWAP_FOURS);
            IntVector d3 = c3.blend(t3, FOURS), d7 = t3.blend(c7, FOURS);
            long to = (from + i) * Records.BYTES, fifth = to + FIFTH_RECORD * Records.BYTES + FIFTH_PART;
            d0.intoMemorySegment(records, to, ORDER);
            d1.intoMemorySegment(records, to + Records.BYTES, ORDER);
            d2.intoMemorySegment(records, to + 2 * Records.BYTES, ORDER);
            d3.intoMemorySegment(records, to + 3 * Records.BYTES, ORDER);
            d4.intoMemorySegment(records, fifth, ORDER);
            d5.intoMemorySegment(records, fifth + Records.BYTES, ORDER);
            d6.intoMemorySegment(records, fifth + 2 * Records.BYTES, ORDER);
            d7.intoMemorySegment(records, fifth + 3 * Records.BYTES, ORDER);
        }
    }

    /** Turns the record of each fish's cell into the steer's columns. */
    public static void unpack(SteerSchool op) {
        Tile tile = op.tile;
        MemorySegment totals = offHeap(op.totals), fields = Fields.of(op);
        int[] cells = op.cellOfRow;
        for (int i = 0, first = tile.firstRow, end = end(tile); i < end; i += LANES) {
            int fifth = first + i + FIFTH_RECORD;
            IntVector a0 = IntVector.fromMemorySegment(INTS, totals, cells[first + i] * Records.BYTES, ORDER);
            IntVector a1 = IntVector.fromMemorySegment(INTS, totals, cells[first + i + 1] * Records.BYTES, ORDER);
            IntVector a2 = IntVector.fromMemorySegment(INTS, totals, cells[first + i + 2] * Records.BYTES, ORDER);
            IntVector a3 = IntVector.fromMemorySegment(INTS, totals, cells[first + i + 3] * Records.BYTES, ORDER);
            IntVector a4 = IntVector.fromMemorySegment(INTS, totals, cells[fifth] * Records.BYTES + FIFTH_PART, ORDER);
            IntVector a5 =
                    IntVector.fromMemorySegment(INTS, totals, cells[fifth + 1] * Records.BYTES + FIFTH_PART, ORDER);
            IntVector a6 =
                    IntVector.fromMemorySegment(INTS, totals, cells[fifth + 2] * Records.BYTES + FIFTH_PART, ORDER);
            IntVector a7 =
                    IntVector.fromMemorySegment(INTS, totals, cells[fifth + 3] * Records.BYTES + FIFTH_PART, ORDER);
            IntVector b0 =
                    a0.blend(a1.reinterpretShape(LONGS, 0).lanewise(LSHL, 32).reinterpretShape(INTS, 0), ODDS);
            IntVector b1 =
                    a1.blend(a0.reinterpretShape(LONGS, 0).lanewise(LSHR, 32).reinterpretShape(INTS, 0), EVENS);
            IntVector b2 =
                    a2.blend(a3.reinterpretShape(LONGS, 0).lanewise(LSHL, 32).reinterpretShape(INTS, 0), ODDS);
            IntVector b3 =
                    a3.blend(a2.reinterpretShape(LONGS, 0).lanewise(LSHR, 32).reinterpretShape(INTS, 0), EVENS);
            IntVector b4 =
                    a4.blend(a5.reinterpretShape(LONGS, 0).lanewise(LSHL, 32).reinterpretShape(INTS, 0), ODDS);
            IntVector b5 =
                    a5.blend(a4.reinterpretShape(LONGS, 0).lanewise(LSHR, 32).reinterpretShape(INTS, 0), EVENS);
            IntVector b6 =
                    a6.blend(a7.reinterpretShape(LONGS, 0).lanewise(LSHL, 32).reinterpretShape(INTS, 0), ODDS);
            IntVector b7 =
                    a7.blend(a6.reinterpretShape(LONGS, 0).lanewise(LSHR, 32).reinterpretShape(INTS, 0), EVENS);
            IntVector s0 = b2.blend(b0, TWOS).rearrange(SWAP_TWOS);
            IntVector c0 = b0.blend(s0, TWOS), c2 = s0.blend(b2, TWOS);
            IntVector s1 = b3.blend(b1, TWOS).rearrange(SWAP_TWOS);
            IntVector c1 = b1.blend(s1, TWOS), c3 = s1.blend(b3, TWOS);
            IntVector s4 = b6.blend(b4, TWOS).rearrange(SWAP_TWOS);
            IntVector c4 = b4.blend(s4, TWOS), c6 = s4.blend(b6, TWOS);
            IntVector s5 = b7.blend(b5, TWOS).rearrange(SWAP_TWOS);
            IntVector c5 = b5.blend(s5, TWOS), c7 = s5.blend(b7, TWOS);
            IntVector t0 = c4.blend(c0, FOURS).rearrange(SWAP_FOURS);
            IntVector d0 = c0.blend(t0, FOURS), d4 = t0.blend(c4, FOURS);
            IntVector t1 = c5.blend(c1, FOURS).rearrange(SWAP_FOURS);
            IntVector d1 = c1.blend(t1, FOURS), d5 = t1.blend(c5, FOURS);
            IntVector t2 = c6.blend(c2, FOURS).rearrange(SWAP_FOURS);
            IntVector d2 = c2.blend(t2, FOURS), d6 = t2.blend(c6, FOURS);
            IntVector t3 = c7.blend(c3, FOURS).rearrange(SWAP_FOURS);
            IntVector d3 = c3.blend(t3, FOURS), d7 = t3.blend(c7, FOURS);
            d0.intoMemorySegment(fields, HEADING_X + 4L * i, ORDER);
            d1.intoMemorySegment(fields, HEADING_Y + 4L * i, ORDER);
            d2.intoMemorySegment(fields, HEADING_Z + 4L * i, ORDER);
            d3.intoMemorySegment(fields, POSITION_X + 4L * i, ORDER);
            d4.intoMemorySegment(fields, POSITION_Y + 4L * i, ORDER);
            d5.intoMemorySegment(fields, POSITION_Z + 4L * i, ORDER);
            d6.intoMemorySegment(fields, COUNT + 4L * i, ORDER);
            d7.intoMemorySegment(fields, CHOICE + 4L * i, ORDER);
        }
    }
}
