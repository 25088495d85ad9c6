package io.github.boids4j.engine.spatial;

/** Maps a position to a cell: per axis {@code clamp(floor((p - origin) * inverse)) * stride}, summed and masked. */
public final class Lattice {
    /** No cell coordinate is further from 0. */
    public static final int REACH = 1 << 22;

    public final float[] origin = new float[3];
    public final float[] inverse = new float[3];
    public final int[] low = {-REACH, -REACH, -REACH};
    public final int[] high = {REACH, REACH, REACH};

    /** In 2D, the stride along z is 0. */
    public final int[] stride = new int[3];

    /** Added to every cell, before the mask. */
    public int base;

    public int mask;

    /** Rounds down. A result beyond {@link #REACH} may be wrong, which lets WebAssembly do without its slow cast. */
    public static int floor(float inCells) {
        return (int) Math.floor(inCells);
    }
}
