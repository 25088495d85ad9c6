package io.github.boids4j.internal.store;

import java.lang.foreign.MemorySegment;

/** Lays out equally long columns, each of 4 or 8 bytes a row. */
final class Columns {
    static final int CACHE_LINE = 64;

    /** The bytes of a tile's 256 floats. A school's SIMD kernels slice that much of a column, however few rows it has. */
    private static final int TILE = 1024;

    private static final int PAGE = 4096;

    /** Keeps the same row of different columns in different cache sets. */
    private static final int STAGGER = 9 * CACHE_LINE;

    private Columns() {}

    /** What a column takes of a native block. */
    static long bytes(int width, long capacity) {
        long bytes = width * capacity;
        return bytes < PAGE ? roundUp(bytes, TILE) : roundUp(bytes, PAGE) + STAGGER;
    }

    static long bytes(int[] widths, long capacity) {
        long bytes = 0;
        for (int width : widths) {
            bytes += bytes(width, capacity);
        }
        return bytes;
    }

    /** Slices of one block, in whole tiles, so that a kernel may run past the last row. */
    static MemorySegment[] cut(MemorySegment block, int[] widths, int capacity) {
        MemorySegment[] columns = new MemorySegment[widths.length];
        long offset = 0;
        for (int c = 0; c < widths.length; c++) {
            columns[c] = block.asSlice(offset, roundUp((long) widths[c] * capacity, TILE));
            offset += bytes(widths[c], capacity);
        }
        return columns;
    }

    static MemorySegment[] onHeap(int[] widths, int capacity) {
        MemorySegment[] columns = new MemorySegment[widths.length];
        for (int c = 0; c < widths.length; c++) {
            columns[c] = MemorySegment.ofArray(new long[(int) Math.ceilDiv((long) widths[c] * capacity, Long.BYTES)]);
        }
        return columns;
    }

    private static long roundUp(long bytes, int unit) {
        return Math.ceilDiv(bytes, unit) * unit;
    }
}
