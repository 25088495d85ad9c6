package io.github.boids4j.vector.transpose;

import static io.github.boids4j.internal.store.Segments.offHeap;
import static io.github.boids4j.vector.lanes.Lanes.BYTES;
import static io.github.boids4j.vector.lanes.Lanes.EXACT_PART;
import static io.github.boids4j.vector.lanes.Lanes.INTS;
import static io.github.boids4j.vector.lanes.Lanes.LANES;
import static io.github.boids4j.vector.lanes.Lanes.ORDER;
import static io.github.boids4j.vector.lanes.Lanes.PART;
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

import io.github.boids4j.engine.kernel.Tile;
import io.github.boids4j.engine.schooling.Records;
import io.github.boids4j.engine.schooling.Scatter;
import io.github.boids4j.engine.schooling.SteerSchool;
import java.lang.foreign.MemorySegment;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;

/**
 * Turns columns into records and back, for 16 lanes: three rounds of zipping interleave eight vectors, and three of
 * unzipping undo it. They move ints, because float indexes would be converted at each use.
 */
public final class Zips {
    private static final IntVector ZIP_LOW = indexes(lane -> lane / 2 + lane % 2 * LANES);
    private static final IntVector ZIP_HIGH = indexes(lane -> (lane + LANES) / 2 + lane % 2 * LANES);
    private static final IntVector EVEN = indexes(lane -> 2 * lane);
    private static final IntVector ODD = indexes(lane -> 2 * lane + 1);

    /** Adding the first row gives each lane's {@link Records#tag}. */
    private static final IntVector TAGS = indexes(lane -> Records.TAG + lane);

    private Zips() {}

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
            IntVector b0 = ZIP_LOW.selectFrom(a0, a4), b1 = ZIP_HIGH.selectFrom(a0, a4);
            IntVector b2 = ZIP_LOW.selectFrom(a1, a5), b3 = ZIP_HIGH.selectFrom(a1, a5);
            IntVector b4 = ZIP_LOW.selectFrom(a2, a6), b5 = ZIP_HIGH.selectFrom(a2, a6);
            IntVector b6 = ZIP_LOW.selectFrom(a3, a7), b7 = ZIP_HIGH.selectFrom(a3, a7);
            IntVector c0 = ZIP_LOW.selectFrom(b0, b4), c1 = ZIP_HIGH.selectFrom(b0, b4);
            IntVector c2 = ZIP_LOW.selectFrom(b1, b5), c3 = ZIP_HIGH.selectFrom(b1, b5);
            IntVector c4 = ZIP_LOW.selectFrom(b2, b6), c5 = ZIP_HIGH.selectFrom(b2, b6);
            IntVector c6 = ZIP_LOW.selectFrom(b3, b7), c7 = ZIP_HIGH.selectFrom(b3, b7);
            long to = (from + i) * Records.BYTES;
            ZIP_LOW.selectFrom(c0, c4).intoMemorySegment(records, to, ORDER);
            ZIP_HIGH.selectFrom(c0, c4).intoMemorySegment(records, to + BYTES, ORDER);
            ZIP_LOW.selectFrom(c1, c5).intoMemorySegment(records, to + 2 * BYTES, ORDER);
            ZIP_HIGH.selectFrom(c1, c5).intoMemorySegment(records, to + 3 * BYTES, ORDER);
            ZIP_LOW.selectFrom(c2, c6).intoMemorySegment(records, to + 4 * BYTES, ORDER);
            ZIP_HIGH.selectFrom(c2, c6).intoMemorySegment(records, to + 5 * BYTES, ORDER);
            ZIP_LOW.selectFrom(c3, c7).intoMemorySegment(records, to + 6 * BYTES, ORDER);
            ZIP_HIGH.selectFrom(c3, c7).intoMemorySegment(records, to + 7 * BYTES, ORDER);
        }
    }

    /** Turns the record of each fish's cell into the steer's columns. */
    public static void unpack(SteerSchool op) {
        fetch(op);
        unzip(op);
    }

    private static void fetch(SteerSchool op) {
        MemorySegment totals = offHeap(op.totals), records = Fields.recordsOf(op);
        int[] cellOfRow = op.cellOfRow;
        for (int i = 0, first = op.tile.firstRow, end = Math.min(op.tile.paddedCount(), Tile.SIZE); i < end; i++) {
            EXACT_PART
                    .cast(FloatVector.fromMemorySegment(PART, totals, cellOfRow[first + i] * Records.BYTES, ORDER))
                    .intoMemorySegment(records, i * Records.BYTES, ORDER);
        }
    }

    private static void unzip(SteerSchool op) {
        Tile tile = op.tile;
        MemorySegment records = Fields.recordsOf(op), fields = Fields.of(op);
        for (int i = 0, end = end(tile); i < end; i += LANES) {
            long group = i * Records.BYTES;
            IntVector a0 = IntVector.fromMemorySegment(INTS, records, group, ORDER);
            IntVector a1 = IntVector.fromMemorySegment(INTS, records, group + BYTES, ORDER);
            IntVector a2 = IntVector.fromMemorySegment(INTS, records, group + 2 * BYTES, ORDER);
            IntVector a3 = IntVector.fromMemorySegment(INTS, records, group + 3 * BYTES, ORDER);
            IntVector a4 = IntVector.fromMemorySegment(INTS, records, group + 4 * BYTES, ORDER);
            IntVector a5 = IntVector.fromMemorySegment(INTS, records, group + 5 * BYTES, ORDER);
            IntVector a6 = IntVector.fromMemorySegment(INTS, records, group + 6 * BYTES, ORDER);
            IntVector a7 = IntVector.fromMemorySegment(INTS, records, group + 7 * BYTES, ORDER);
            IntVector b0 = EVEN.selectFrom(a0, a1), b4 = ODD.selectFrom(a0, a1);
            IntVector b1 = EVEN.selectFrom(a2, a3), b5 = ODD.selectFrom(a2, a3);
            IntVector b2 = EVEN.selectFrom(a4, a5), b6 = ODD.selectFrom(a4, a5);
            IntVector b3 = EVEN.selectFrom(a6, a7), b7 = ODD.selectFrom(a6, a7);
            IntVector c0 = EVEN.selectFrom(b0, b1), c4 = ODD.selectFrom(b0, b1);
            IntVector c1 = EVEN.selectFrom(b2, b3), c5 = ODD.selectFrom(b2, b3);
            IntVector c2 = EVEN.selectFrom(b4, b5), c6 = ODD.selectFrom(b4, b5);
            IntVector c3 = EVEN.selectFrom(b6, b7), c7 = ODD.selectFrom(b6, b7);
            EVEN.selectFrom(c0, c1).intoMemorySegment(fields, HEADING_X + 4L * i, ORDER);
            EVEN.selectFrom(c2, c3).intoMemorySegment(fields, HEADING_Y + 4L * i, ORDER);
            EVEN.selectFrom(c4, c5).intoMemorySegment(fields, HEADING_Z + 4L * i, ORDER);
            EVEN.selectFrom(c6, c7).intoMemorySegment(fields, POSITION_X + 4L * i, ORDER);
            ODD.selectFrom(c0, c1).intoMemorySegment(fields, POSITION_Y + 4L * i, ORDER);
            ODD.selectFrom(c2, c3).intoMemorySegment(fields, POSITION_Z + 4L * i, ORDER);
            ODD.selectFrom(c4, c5).intoMemorySegment(fields, COUNT + 4L * i, ORDER);
            ODD.selectFrom(c6, c7).intoMemorySegment(fields, CHOICE + 4L * i, ORDER);
        }
    }
}
