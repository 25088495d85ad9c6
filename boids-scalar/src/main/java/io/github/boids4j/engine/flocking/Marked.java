package io.github.boids4j.engine.flocking;

import io.github.boids4j.engine.kernel.Tile;
import io.github.boids4j.engine.spatial.IndexRanges;

/**
 * A group's candidates as a list of vectors, with a bit for each lane. One loop then tests all the ranges, where a loop
 * for each would end in a mispredicted branch.
 */
public final class Marked {
    /** By vector, the sorted index of its first lane. Each holds at least one candidate. */
    public final int[] starts = new int[SumPairs.MAX_CANDIDATES];

    /** The vectors' lanes end to end, from the lowest bit up. */
    public final long[] words = new long[SumPairs.MAX_CANDIDATES * Tile.MAX_LANES / Long.SIZE + 1];

    private int vectors;

    Marked() {}

    /** Cuts the ranges into vectors, marks every candidate, and returns the number of vectors. */
    public int cut(IndexRanges ranges, int lanes) {
        int count = 0;
        long word = 0;
        for (int range = 0, done = 0; range < ranges.size(); count++) {
            int start = ranges.from(range) + done, left = ranges.to(range) - start, bit = count * lanes;
            int goesOn = (lanes - left) >> 31;
            starts[count] = start;
            word = (word & ~(-1L << bit)) | (~(-1L << (left + ((lanes - left) & goesOn))) << bit);
            words[bit >> 6] = word;
            range += 1 + goesOn;
            done = (done + lanes) & goesOn;
        }
        vectors = count;
        return count;
    }

    /** Writes the sorted index of each that is still marked, and returns their number. */
    public int list(int lanes, int[] into) {
        int count = 0, shift = Integer.numberOfTrailingZeros(lanes);
        for (int first = 0; first < vectors * lanes; first += Long.SIZE) {
            for (long word = words[first >> 6]; word != 0; word &= word - 1) {
                int bit = first + Long.numberOfTrailingZeros(word);
                into[count++] = starts[bit >> shift] + (bit & (lanes - 1));
            }
        }
        return count;
    }
}
