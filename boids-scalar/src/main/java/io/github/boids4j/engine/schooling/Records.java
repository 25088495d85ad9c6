package io.github.boids4j.engine.schooling;

import static java.lang.Float.intBitsToFloat;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;

import java.lang.foreign.MemorySegment;

/**
 * The layout of a school's records: eight fields in 32 aligned bytes, so that one vector adds a fish to its cell, or
 * fetches the cell for it. A fish on its way to a cell has a record too.
 */
public final class Records {
    private static final long FIELDS = 8;

    public static final long BYTES = Float.BYTES * FIELDS;

    /** Three fields: a fish's heading, or a cell's sum of them, which the merge turns into their mean. */
    public static final int HEADING = 0;

    /** Three fields: a fish's position, or a cell's sum of them. */
    public static final int POSITION = 3;

    public static final int COUNT = 6;

    /** A fish has its cell here, as an int, since what it adds to the count is always 1. */
    public static final int CELL = COUNT;

    /** The {@link #tag} of a fish, or of a cell's first arrival. */
    public static final int FIRST = 7;

    /** What the merge leaves there instead, an int: the index of the actor that the cell flees or seeks. */
    public static final int CHOICE = FIRST;

    /** Makes any row the bits of a normal float, which adding to zero leaves as it is. */
    public static final int TAG = 0x4000_0000;

    private Records() {}

    public static float tag(int row) {
        return intBitsToFloat(TAG | row);
    }

    public static int firstRow(MemorySegment records, int index) {
        return bits(records, index, FIRST) & ~TAG;
    }

    public static float get(MemorySegment records, int index, int field) {
        return records.getAtIndex(JAVA_FLOAT_UNALIGNED, index * FIELDS + field);
    }

    public static void set(MemorySegment records, int index, int field, float value) {
        records.setAtIndex(JAVA_FLOAT_UNALIGNED, index * FIELDS + field, value);
    }

    public static int bits(MemorySegment records, int index, int field) {
        return records.getAtIndex(JAVA_INT_UNALIGNED, index * FIELDS + field);
    }

    public static void setBits(MemorySegment records, int index, int field, int bits) {
        records.setAtIndex(JAVA_INT_UNALIGNED, index * FIELDS + field, bits);
    }

    public static void copy(MemorySegment source, int from, MemorySegment target, int to) {
        for (long part = 0; part < BYTES; part += Long.BYTES) {
            target.set(JAVA_LONG_UNALIGNED, to * BYTES + part, source.get(JAVA_LONG_UNALIGNED, from * BYTES + part));
        }
    }

    static void clear(MemorySegment records, int index) {
        for (long at = index * BYTES, part = 0; part < BYTES; part += Long.BYTES) {
            records.set(JAVA_LONG_UNALIGNED, at + part, 0);
        }
    }
}
