package io.github.boids4j.engine.kernel;

import java.util.Arrays;

/** Some of a tile's boids, one bit each. Kernels mark the few that need a slower path. */
public final class BoidSet {
    public static final int NONE = -1;

    /** SIMD kernels set these bits themselves: C2 stops inlining late in a long kernel, and a call spills every vector. */
    public final long[] words = new long[Tile.SIZE / Long.SIZE];

    public void clear() {
        Arrays.fill(words, 0);
    }

    /** Adds a vector's lanes, with the lowest bit for the boid {@code first}. */
    public void add(int first, long lanes) {
        words[first >> 6] |= lanes << first;
    }

    /** The 64 boids from a multiple of 64 on, with the lowest bit for the first. */
    public long word(int first) {
        return words[first >> 6];
    }

    public boolean contains(int boid) {
        return (words[boid >> 6] >>> boid & 1) != 0;
    }

    /** The first member from {@code from} up to {@code end}, or {@link #NONE}. */
    public int next(int from, int end) {
        for (int i = from; i < end; i = (i | 63) + 1) {
            long rest = words[i >> 6] >>> i;
            if (rest != 0) {
                int found = i + Long.numberOfTrailingZeros(rest);
                return found < end ? found : NONE;
            }
        }
        return NONE;
    }

    /** Writes the members below {@code end} in order, and returns their number. */
    public int list(int end, int[] into) {
        int count = 0;
        for (int first = 0; first < end; first += Long.SIZE) {
            for (long word = word(first) & (-1L >>> Math.max(0, first + Long.SIZE - end));
                    word != 0;
                    word &= word - 1) {
                into[count++] = first + Long.numberOfTrailingZeros(word);
            }
        }
        return count;
    }
}
