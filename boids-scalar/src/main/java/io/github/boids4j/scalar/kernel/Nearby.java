package io.github.boids4j.scalar.kernel;

import static java.lang.Float.floatToRawIntBits;

/** A group's candidates in 2D, copied end to end. That makes one loop of several, and long enough to vectorise. */
final class Nearby {
    private static final int X = 0, Y = Zones.MAX_CANDIDATES, DISTANCE2 = 2 * Zones.MAX_CANDIDATES;

    /** Both multiples in one number, so that one addition sums them. */
    final long[] velocity = new long[Zones.MAX_CANDIDATES];

    /** Three columns in one array, since C2 then merges their bounds checks. */
    private final float[] floats = new float[3 * Zones.MAX_CANDIDATES];

    private int size;

    static int sumAlongX(long velocities) {
        return (int) velocities;
    }

    static int sumAlongY(long velocities) {
        return (int) ((velocities - sumAlongX(velocities)) >> 32);
    }

    float x(int k) {
        return floats[X + k];
    }

    float y(int k) {
        return floats[Y + k];
    }

    /** From the point that was last measured. */
    float distance2(int k) {
        return floats[DISTANCE2 + k];
    }

    void gather(Sorted candidates, Runs runs) {
        int[] vx = candidates.multiple[0], vy = candidates.multiple[1];
        size = 0;
        for (int run = 0; run < runs.size(); run++) {
            int from = runs.from(run), length = runs.to(run) - from;
            System.arraycopy(candidates.position[0], from, floats, X + size, length);
            System.arraycopy(candidates.position[1], from, floats, Y + size, length);
            for (int k = 0; k < length; k++) {
                velocity[size + k] = ((long) vy[from + k] << 32) + vx[from + k];
            }
            size += length;
        }
    }

    /** C2 vectorises this loop only while it holds nothing but floats. */
    void measureFrom(float fromX, float fromY) {
        for (int k = 0; k < size; k++) {
            float dx = x(k) - fromX, dy = y(k) - fromY;
            floats[DISTANCE2 + k] = dx * dx + dy * dy;
        }
    }

    /** Returns how many there are. */
    int listWithin(float radius, int[] hits) {
        int limitBits = floatToRawIntBits(radius * radius), count = 0;
        for (int k = 0; k < size; k++) {
            hits[count & (hits.length - 1)] = k;
            count += PairKernels.isBelow(distance2(k), limitBits);
        }
        return count;
    }
}
