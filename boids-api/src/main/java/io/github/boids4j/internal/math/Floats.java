package io.github.boids4j.internal.math;

/** The two formulas that every rule is written in. */
public final class Floats {
    private Floats() {}

    public static float len2(float x, float y, float z) {
        return x * x + y * y + z * z;
    }

    /** The factor that gives a vector length 1, or 0 if it has no direction. */
    public static float unitScale(float x, float y, float z) {
        float len2 = len2(x, y, z);
        return len2 > Float.MIN_NORMAL ? 1 / sqrt(len2) : 0;
    }

    /** The same, for a squared length. A signum stands in for the branch, so that C2 can vectorise it. */
    public static float unitScaleFor(float len2) {
        float normal = Math.max(len2, Float.MIN_NORMAL);
        return Math.signum(normal - Float.MIN_NORMAL) / sqrt(normal);
    }

    public static float sqrt(float value) {
        return (float) Math.sqrt(value);
    }

    /** 1 or 0, with no branch. Adding 0 makes a difference of -0 positive, and two equal infinities give a plain NaN. */
    public static int isAtLeast(float value, float bound) {
        return ~Float.floatToIntBits(value - bound + 0f) >>> 31;
    }
}
