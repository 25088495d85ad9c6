package io.github.boids4j.vector.transpose;

import static io.github.boids4j.internal.store.Segments.offHeap;

import io.github.boids4j.engine.schooling.SteerSchool;
import io.github.boids4j.vector.lanes.Stored;
import java.lang.foreign.MemorySegment;

/** Where each field of the steer starts in {@link SteerSchool#columns}. Each stage writes over what it has used up. */
public final class Fields {
    // The record of each boid's cell.
    public static final long HEADING_X = column(0);
    public static final long HEADING_Y = column(1);
    public static final long HEADING_Z = column(2);
    public static final long POSITION_X = column(3);
    public static final long POSITION_Y = column(4);
    public static final long POSITION_Z = column(5);
    public static final long COUNT = column(6);
    public static final long CHOICE = column(7);

    public static final long ACTOR_X = column(8), ACTOR_Y = column(9), ACTOR_Z = column(10);

    // Each rule's vector, and the factor that gives it length 1.
    public static final long ALIGNMENT_X = HEADING_X,
            ALIGNMENT_Y = HEADING_Y,
            ALIGNMENT_Z = HEADING_Z,
            ALIGNMENT_SCALE = COUNT;
    public static final long SEPARATION_X = POSITION_X,
            SEPARATION_Y = POSITION_Y,
            SEPARATION_Z = POSITION_Z,
            SEPARATION_SCALE = column(11);
    public static final long SEEK_SCALE = column(12);

    public static final long WANT_X = ALIGNMENT_X,
            WANT_Y = ALIGNMENT_Y,
            WANT_Z = ALIGNMENT_Z,
            WANT_SCALE = ALIGNMENT_SCALE;

    private Fields() {}

    /** The columns, at a length that C2 knows. With {@link Stored#end}, it then needs no bounds checks. */
    public static MemorySegment of(SteerSchool op) {
        return offHeap(op.columns).asSlice(0, SteerSchool.COLUMNS * SteerSchool.COLUMN_BYTES);
    }

    /** The same for the records. */
    static MemorySegment recordsOf(SteerSchool op) {
        return offHeap(op.records).asSlice(0, SteerSchool.RECORDS_BYTES);
    }

    private static long column(int index) {
        return index * SteerSchool.COLUMN_BYTES;
    }
}
