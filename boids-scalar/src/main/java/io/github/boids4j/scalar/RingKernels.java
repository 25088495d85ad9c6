package io.github.boids4j.scalar;

import static io.github.boids4j.internal.math.Floats.len2;
import static java.lang.Float.floatToRawIntBits;

import io.github.boids4j.engine.flocking.Nearby;
import io.github.boids4j.engine.flocking.SumPairs;
import io.github.boids4j.engine.flocking.Sums;
import io.github.boids4j.engine.flocking.Zone;
import io.github.boids4j.engine.flocking.Zones;
import io.github.boids4j.engine.kernel.Kernels;
import io.github.boids4j.engine.spatial.Quantum;
import io.github.boids4j.internal.geometry.Space;
import io.github.boids4j.internal.math.Floats;
import java.util.Arrays;

/** Sums velocities and offsets over rings, and over the nearest neighbours, a boid at a time. */
final class RingKernels {
    private RingKernels() {}

    static Kernels addTo(Kernels kernels) {
        return kernels.with(SumPairs.RING, RingKernels::ring).with(SumPairs.FLAT_RING, RingKernels::ring);
    }

    private static void ring(SumPairs op) {
        float[][] p = op.tile.position;
        op.nearby.gatherIndexed(op.candidates, op.ranges, op.tile.dimensions);
        for (int boid = op.firstBoid; boid < op.endBoid; boid++) {
            if (op.wraps) {
                op.nearby.measureWrapped(op.tile.space, p[0][boid], p[1][boid], p[2][boid]);
            } else if (op.tile.dimensions == 3) {
                op.nearby.measureFrom3d(p[0][boid], p[1][boid], p[2][boid]);
            } else {
                op.nearby.measureFrom(p[0][boid], p[1][boid]);
            }
            int inReach = op.nearby.listWithin(op.searched, op.hits);
            int seen = op.zones.hasBlindSpot ? keepInView(op, boid, inReach) : inReach;
            if (op.separates) {
                separate(op, boid, seen);
            }
            if (op.zones.neighbours > 0) {
                rank(op, boid, seen);
                seen = keepBelow(op, op.beyond[boid], seen);
            }
            if (op.zones.alignment.isOn()) {
                sumVelocities(op, boid, seen);
            }
            if (op.zones.cohesion.isOn()) {
                sumOffsets(op, boid, seen);
            }
        }
    }

    private static int keepInView(SumPairs op, int boid, int hitCount) {
        Nearby nearby = op.nearby;
        Space space = op.tile.space;
        int[] hits = op.hits;
        float[][] p = op.tile.position, v = op.tile.velocity;
        float x = p[0][boid], y = p[1][boid], z = p[2][boid], vx = v[0][boid], vy = v[1][boid], vz = v[2][boid];
        float cone = op.zones.cone * len2(vx, vy, vz);
        boolean wraps = op.wraps;
        int seen = 0;
        for (int hit = 0; hit < hitCount; hit++) {
            int k = hits[hit];
            float dx = nearby.x(k) - x, dy = nearby.y(k) - y, dz = nearby.z(k) - z;
            float ahead = wraps
                    ? vx * space.offset(0, dx) + vy * space.offset(1, dy) + vz * space.offset(2, dz)
                    : vx * dx + vy * dy + vz * dz;
            hits[seen & (hits.length - 1)] = k;
            seen += Floats.isAtLeast(ahead * Math.abs(ahead), cone * nearby.distance2(k));
        }
        return seen;
    }

    private static void separate(SumPairs op, int boid, int hitCount) {
        Nearby nearby = op.nearby;
        Zones zones = op.zones;
        float[][] p = op.tile.position;
        int[] close = op.ranks;
        int closeBits = floatToRawIntBits(zones.separation.radius2), x = 0, y = 0, z = 0, count = 0;
        for (int hit = 0; hit < hitCount; hit++) {
            close[count] = op.hits[hit];
            count += Nearby.isBelow(nearby.distance2(op.hits[hit]), closeBits);
        }
        for (int hit = 0; hit < count; hit++) {
            int k = close[hit];
            x += zones.separationTerm(nearby.x(k) - p[0][boid], nearby.distance2(k));
            y += zones.separationTerm(nearby.y(k) - p[1][boid], nearby.distance2(k));
            z += zones.separationTerm(nearby.z(k) - p[2][boid], nearby.distance2(k));
        }
        set(op.sums.separation, boid, x, y, z, count);
    }

    /** Passes the distances down a sorted list, two at a time, which needs no branch. */
    private static void rank(SumPairs op, int boid, int hitCount) {
        Nearby nearby = op.nearby;
        int[] ranks = op.ranks, hits = op.hits;
        int length = op.zones.neighbours + 2, none = floatToRawIntBits(op.searched * op.searched);
        Arrays.fill(ranks, 0, length, none);
        for (int hit = 0; hit < hitCount; hit += 2) {
            int first = floatToRawIntBits(nearby.distance2(hits[hit]));
            int second = hit + 1 < hitCount ? floatToRawIntBits(nearby.distance2(hits[hit + 1])) : none;
            for (int rank = 0, end = Math.min(length, hit + 2); rank < end; rank++) {
                // A shift is min(gap, 0). Math.min and Math.max would be branches in WebAssembly.
                int held = ranks[rank], gap = held - first, shift = gap & (gap >> 31), least = first + shift;
                first = held - shift;
                gap = least - second;
                shift = gap & (gap >> 31);
                ranks[rank] = second + shift;
                second = least - shift;
            }
        }
        op.last[boid] = ranks[length - 2];
        op.beyond[boid] = ranks[length - 1];
    }

    private static int keepBelow(SumPairs op, int limitBits, int hitCount) {
        int[] hits = op.hits;
        int kept = 0;
        for (int hit = 0; hit < hitCount; hit++) {
            int k = hits[hit];
            hits[kept & (hits.length - 1)] = k;
            kept += Nearby.isBelow(op.nearby.distance2(k), limitBits);
        }
        return kept;
    }

    private static void sumVelocities(SumPairs op, int boid, int hitCount) {
        int[][] multiple = op.candidates.multiple;
        int[] vx = multiple[0], vy = multiple[1], vz = multiple[op.tile.dimensions - 1];
        int innerBits = floatToRawIntBits(op.zones.inner2), x = 0, y = 0, z = 0, count = 0;
        for (int hit = 0; hit < hitCount; hit++) {
            int k = op.hits[hit], j = op.nearby.index[k];
            int inside = isInside(op.nearby.distance2(k), innerBits, op.zones.alignment);
            x += vx[j] & inside;
            y += vy[j] & inside;
            z += vz[j] & inside;
            count -= inside;
        }
        set(op.sums.alignment, boid, x, y, op.tile.dimensions == 3 ? z : 0, count);
    }

    private static void sumOffsets(SumPairs op, int boid, int hitCount) {
        Nearby nearby = op.nearby;
        Space space = op.tile.space;
        float[][] p = op.tile.position;
        float fromX = p[0][boid], fromY = p[1][boid], fromZ = p[2][boid], rounder = op.zones.cohesion.rounder;
        int innerBits = floatToRawIntBits(op.zones.inner2), x = 0, y = 0, z = 0, count = 0;
        for (int hit = 0; hit < hitCount; hit++) {
            int k = op.hits[hit], inside = isInside(nearby.distance2(k), innerBits, op.zones.cohesion);
            float dx = nearby.x(k) - fromX, dy = nearby.y(k) - fromY, dz = nearby.z(k) - fromZ;
            if (op.wraps) {
                dx = space.offset(0, dx);
                dy = space.offset(1, dy);
                dz = space.offset(2, dz);
            }
            float scale = op.zones.unitOffsets ? Floats.unitScale(dx, dy, dz) : 1;
            x += Quantum.multiple(dx * scale, rounder) & inside;
            y += Quantum.multiple(dy * scale, rounder) & inside;
            z += Quantum.multiple(dz * scale, rounder) & inside;
            count -= inside;
        }
        set(op.sums.cohesion, boid, x, y, z, count);
    }

    /** All bits set, or none. */
    private static int isInside(float distance2, int innerBits, Zone zone) {
        return -Nearby.isBelow(distance2, floatToRawIntBits(zone.radius2)) & (Nearby.isBelow(distance2, innerBits) - 1);
    }

    private static void set(Sums.OfZone sums, int boid, int x, int y, int z, int count) {
        sums.x[boid] = x;
        sums.y[boid] = y;
        sums.z[boid] = z;
        sums.count[boid] = count;
    }
}
