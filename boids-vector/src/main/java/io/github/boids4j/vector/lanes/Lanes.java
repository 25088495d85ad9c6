package io.github.boids4j.vector.lanes;

import io.github.boids4j.engine.kernel.Tile;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;

/** The vector width, as constants that C2 can fold. Tests force it with {@code -Dboids4j.vector.bits}. */
public final class Lanes {
    public static final int BITS = Integer.getInteger(
            "boids4j.vector.bits",
            Math.min(FloatVector.SPECIES_PREFERRED.vectorBitSize(), Tile.MAX_LANES * Float.SIZE));
    public static final VectorSpecies<Float> FLOATS = VectorSpecies.of(float.class, VectorShape.forBitSize(BITS));
    public static final VectorSpecies<Integer> INTS = VectorSpecies.of(int.class, VectorShape.forBitSize(BITS));
    public static final VectorSpecies<Long> LONGS = VectorSpecies.of(long.class, VectorShape.forBitSize(BITS));
    public static final int LANES = FLOATS.length();
    public static final long BYTES = 4L * LANES;

    /** With AVX-512 a masked addition is one instruction. Elsewhere it takes a blend, and an AND is cheaper. */
    public static final boolean HAS_MASK_REGISTERS = LANES > 8;

    /**
     * Where two branches or a loop meet, C2 keeps a vector unboxed only if it knows its exact class on every way in.
     * Late in a long kernel it no longer does, and a cast to this tells it.
     */
    public static final Class<? extends FloatVector> EXACT =
            FloatVector.zero(FLOATS).getClass();

    /** At most eight floats: a school's record, or half of one. */
    public static final VectorSpecies<Float> PART = LANES > 8 ? FloatVector.SPECIES_256 : FLOATS;

    /** The JDK's type profiles are of the usual width, so a vector of another must be cast as soon as it is made. */
    public static final Class<? extends FloatVector> EXACT_PART =
            FloatVector.zero(PART).getClass();

    public static final ByteOrder ORDER = ByteOrder.nativeOrder();

    private Lanes() {}

    public static IntVector indexes(IntUnaryOperator valueOfLane) {
        int[] values = new int[LANES];
        Arrays.setAll(values, valueOfLane);
        return IntVector.fromArray(INTS, values, 0);
    }
}
