package io.github.boids4j.web.jdk;

import io.github.boids4j.internal.math.Floats;

/** Operations that TeaVM lacks, only comes near to, or is slow at. */
public final class Arithmetic {
    private static final String MATH = "java.lang.Math";

    /** It has the code for the operator {@code %}. */
    private static final String RUNTIME = "org.teavm.backend.wasm.WasmRuntime";

    /** One less than the usual 1.5 × 2²³, with which 2²² + 1 would round into reach. */
    private static final float WHOLE = 0x1.8p23f - 1;

    /** The bits of {@link #WHOLE}, as a constant, so that the class needs no initialiser. */
    private static final int WHOLE_BITS = 0x4b3f_ffff;

    private Arithmetic() {}

    /** Long division in binary. No subtraction rounds, since each takes off at least half. */
    @StandIn(RUNTIME)
    public static double remainder(double dividend, double divisor) {
        double rest = Math.abs(dividend);
        double unit = Math.abs(divisor);
        if (!Double.isFinite(rest) || Double.isNaN(unit) || unit == 0) {
            return Double.NaN;
        }
        double multiple = unit;
        while (multiple + multiple <= rest) {
            multiple += multiple;
        }
        for (; rest >= unit; multiple /= 2) {
            rest -= rest >= multiple ? multiple : 0;
        }
        return Math.copySign(rest, dividend);
    }

    @StandIn(RUNTIME)
    public static float remainder(float dividend, float divisor) {
        return (float) remainder((double) dividend, (double) divisor);
    }

    @StandIn(MATH)
    public static long round(double value) {
        double floor = Math.floor(value);
        return (long) (value - floor >= 0.5 ? floor + 1 : floor);
    }

    @StandIn(MATH)
    public static int round(float value) {
        return (int) Math.floor(value + 0.5);
    }

    @StandIn(MATH)
    public static double ulp(double value) {
        return Double.isFinite(value)
                ? scalb(0x1p-52, Math.max(Double.MIN_EXPONENT, Math.getExponent(value)))
                : Math.abs(value);
    }

    @StandIn(MATH)
    public static float scalb(float value, int exponent) {
        return (float) (value * powerOfTwo(Math.clamp(exponent, -300, 300)));
    }

    /** The smallest factor goes first, so that only the last product can round. */
    @StandIn(MATH)
    public static double scalb(double value, int exponent) {
        int rest = Math.clamp(exponent, -2200, 2200);
        double scaled = value * powerOfTwo(rest % 512);
        for (int i = Math.abs(rest / 512); i > 0; i--) {
            scaled *= rest > 0 ? 0x1p512 : 0x1p-512;
        }
        return scaled;
    }

    @StandIn(MATH)
    public static long unsignedMultiplyHigh(long a, long b) {
        long low = 0xffffffffL;
        long middle = (a >>> 32) * (b & low) + (((a & low) * (b & low)) >>> 32);
        return (a >>> 32) * (b >>> 32) + (middle >>> 32) + (((a & low) * (b >>> 32) + (middle & low)) >>> 32);
    }

    /** The sum has the whole number in its low bits. One that is too large for that comes out beyond the lattice's reach. */
    @StandIn("io.github.boids4j.engine.spatial.Lattice")
    public static int floor(float inCells) {
        return Float.floatToRawIntBits((float) Math.floor(inCells) + WHOLE) - WHOLE_BITS;
    }

    /** Without SIMD, a branch is the quicker way. */
    @StandIn("io.github.boids4j.internal.math.Floats")
    public static float unitScaleFor(float len2) {
        return len2 > Float.MIN_NORMAL ? 1 / Floats.sqrt(len2) : 0;
    }

    private static double powerOfTwo(int exponent) {
        return Double.longBitsToDouble((exponent + 1023L) << 52);
    }
}
