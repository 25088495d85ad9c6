package io.github.boids4j.engine.flocking;

import static java.lang.Float.floatToRawIntBits;
import static java.lang.Float.intBitsToFloat;

import io.github.boids4j.engine.spatial.IndexRanges;
import io.github.boids4j.engine.spatial.Sorted;
import io.github.boids4j.internal.geometry.Space;
import io.github.boids4j.internal.math.Floats;

/** A group's candidates, copied end to end. That makes one loop of several, and long enough for C2 to vectorise. */
public final class Nearby {
    private static final int LENGTH = 1024, X = 0, Y = LENGTH, Z = 2 * LENGTH, DISTANCE2 = 3 * LENGTH;

    /** The multiples along x and y in one number, so that one addition sums them. */
    public final long[] velocityXy = new long[LENGTH];

    /** After {@link #gatherIndexed}, each candidate's sorted index. */
    public final int[] index = new int[LENGTH];

    /** Four columns in one array, since C2 then merges their bounds checks. */
    private final float[] floats = new float[4 * LENGTH];

    private int size;

    public static int sumAlongX(long velocities) {
        return (int) velocities;
    }

    public static int sumAlongY(long velocities) {
        return (int) ((velocities - sumAlongX(velocities)) >> 32);
    }

    /** 1 or 0. Floats that are not negative have the order of their bits. */
    public static int isBelow(float distance2, int limitBits) {
        return (floatToRawIntBits(distance2) - limitBits) >>> 31;
    }

    public float x(int k) {
        return floats[X + k];
    }

    public float y(int k) {
        return floats[Y + k];
    }

    public float z(int k) {
        return floats[Z + k];
    }

    /** From the point that was last measured. */
    public float distance2(int k) {
        return floats[DISTANCE2 + k];
    }

    public void gather(Sorted candidates, IndexRanges ranges) {
        int[] x = candidates.position[0], y = candidates.position[1];
        int[] vx = candidates.multiple[0], vy = candidates.multiple[1];
        int k = 0;
        for (int range = 0; range < ranges.size(); range++) {
            for (int j = ranges.from(range), end = ranges.to(range); j < end; j++, k++) {
                floats[X + k] = intBitsToFloat(x[j]);
                floats[Y + k] = intBitsToFloat(y[j]);
                velocityXy[k] = ((long) vy[j] << 32) + vx[j];
            }
        }
        size = k;
    }

    /** C2 vectorises this loop only while it holds nothing but floats. */
    public void measureFrom(float fromX, float fromY) {
        for (int k = 0; k < size; k++) {
            float dx = x(k) - fromX, dy = y(k) - fromY;
            floats[DISTANCE2 + k] = dx * dx + dy * dy;
        }
    }

    /** In 2D, z is 0. */
    public void gatherIndexed(Sorted candidates, IndexRanges ranges, int dimensions) {
        int[] x = candidates.position[0], y = candidates.position[1], z = candidates.position[dimensions - 1];
        int k = 0, zBits = 2 - dimensions;
        for (int range = 0; range < ranges.size(); range++) {
            for (int j = ranges.from(range), end = ranges.to(range); j < end; j++, k++) {
                floats[X + k] = intBitsToFloat(x[j]);
                floats[Y + k] = intBitsToFloat(y[j]);
                floats[Z + k] = intBitsToFloat(z[j] & zBits);
                index[k] = j;
            }
        }
        size = k;
    }

    /** Like {@link #gatherIndexed} in 3D, but keeps only those within reach of the box round the group. */
    public void gatherInBox(SumPairs op) {
        float[][] p = op.tile.position;
        float lowX = least(op, p[0], 1), lowY = least(op, p[1], 1), lowZ = least(op, p[2], 1);
        float highX = -least(op, p[0], -1), highY = -least(op, p[1], -1), highZ = -least(op, p[2], -1);
        int[] xs = op.candidates.position[0], ys = op.candidates.position[1], zs = op.candidates.position[2];
        int count = 0;
        for (int range = 0; range < op.ranges.size(); range++) {
            for (int j = op.ranges.from(range), end = op.ranges.to(range); j < end; j++) {
                float x = intBitsToFloat(xs[j]), y = intBitsToFloat(ys[j]), z = intBitsToFloat(zs[j]);
                int signs = floatToRawIntBits(x - lowX)
                        | floatToRawIntBits(highX - x)
                        | floatToRawIntBits(y - lowY)
                        | floatToRawIntBits(highY - y)
                        | floatToRawIntBits(z - lowZ)
                        | floatToRawIntBits(highZ - z);
                index[count & (LENGTH - 1)] = j;
                count += ~signs >>> 31;
            }
        }
        for (int k = 0; k < count; k++) {
            floats[X + k] = intBitsToFloat(xs[index[k]]);
            floats[Y + k] = intBitsToFloat(ys[index[k]]);
            floats[Z + k] = intBitsToFloat(zs[index[k]]);
        }
        size = count;
    }

    /** The group's least coordinate, less the reach. A sign of -1 mirrors the axis. */
    private static float least(SumPairs op, float[] coordinates, float sign) {
        float least = Float.POSITIVE_INFINITY;
        for (int boid = op.firstBoid; boid < op.endBoid; boid++) {
            least = Math.min(least, sign * coordinates[boid]);
        }
        return least - op.zones.reach;
    }

    /** The fields are read into locals, since a browser would read them again after each store. */
    public void measureFrom3d(float fromX, float fromY, float fromZ) {
        float[] all = floats;
        for (int k = 0, end = size; k < end; k++) {
            all[DISTANCE2 + k] = Floats.len2(all[X + k] - fromX, all[Y + k] - fromY, all[Z + k] - fromZ);
        }
    }

    public void measureWrapped(Space space, float fromX, float fromY, float fromZ) {
        for (int k = 0; k < size; k++) {
            floats[DISTANCE2 + k] = Floats.len2(
                    space.offset(0, x(k) - fromX), space.offset(1, y(k) - fromY), space.offset(2, z(k) - fromZ));
        }
    }

    /** Lists without a branch, since the CPU could not predict it. Returns how many there are. */
    public int listWithin(float radius, int[] hits) {
        int limitBits = floatToRawIntBits(radius * radius), count = 0;
        for (int k = 0, end = size; k < end; k++) {
            hits[count & (hits.length - 1)] = k;
            count += isBelow(distance2(k), limitBits);
        }
        return count;
    }
}
