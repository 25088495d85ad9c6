package io.github.boids4j.scalar;

/** Arrays that are reused from step to step, and whose contents do not survive growing. */
final class Scratch {
    private Scratch() {}

    static int[] atLeast(int[] array, int length) {
        return array.length >= length ? array : new int[grown(array.length, length)];
    }

    static long[] atLeast(long[] array, int length) {
        return array.length >= length ? array : new long[grown(array.length, length)];
    }

    static float[] atLeast(float[] array, int length) {
        return array.length >= length ? array : new float[grown(array.length, length)];
    }

    /** Exact at first, since most flocks never grow. */
    private static int grown(int oldLength, int needed) {
        return Math.clamp(oldLength * 5L / 4, needed, Integer.MAX_VALUE - 16);
    }
}
