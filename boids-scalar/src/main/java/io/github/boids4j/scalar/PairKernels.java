package io.github.boids4j.scalar;

import static io.github.boids4j.internal.math.Floats.len2;
import static java.lang.Float.floatToRawIntBits;
import static java.lang.Float.intBitsToFloat;

import io.github.boids4j.engine.flocking.ApplyRule;
import io.github.boids4j.engine.flocking.SumPairs;
import io.github.boids4j.engine.flocking.Zone;
import io.github.boids4j.engine.flocking.Zones;
import io.github.boids4j.engine.kernel.Kernels;
import io.github.boids4j.engine.spatial.Quantum;
import io.github.boids4j.engine.spatial.Sorted;
import io.github.boids4j.internal.geometry.Space;

/** The flocking model's sums in 3D or across seams, and what the rules make of any sums. */
final class PairKernels {
    private PairKernels() {}

    static Kernels addTo(Kernels kernels) {
        return kernels.with(SumPairs.IN_3D, PairKernels::gather, PairKernels::in3d)
                .with(SumPairs.IN_WIDE_ROWS, op -> op.nearby.gatherInBox(op), PairKernels::in3d)
                .with(SumPairs.CLOSE_IN_3D, PairKernels::gather, PairKernels::in3d)
                .with(SumPairs.WRAPPED, PairKernels::wrapped)
                .with(ApplyRule.OP, PairKernels::applyRule);
    }

    private static void gather(SumPairs op) {
        op.nearby.gatherIndexed(op.candidates, op.ranges, 3);
    }

    private static void in3d(SumPairs op) {
        float[][] p = op.tile.position;
        op.sums.clear(op.firstBoid, op.endBoid);
        for (int boid = op.firstBoid; boid < op.endBoid; boid++) {
            float x = p[0][boid], y = p[1][boid], z = p[2][boid];
            op.nearby.measureFrom3d(x, y, z);
            for (int hit = 0, end = op.nearby.listWithin(op.zones.reach, op.hits); hit < end; hit++) {
                int k = op.hits[hit];
                addPair(op, boid, op.nearby.index[k], op.nearby.x(k) - x, op.nearby.y(k) - y, op.nearby.z(k) - z);
            }
        }
    }

    private static void wrapped(SumPairs op) {
        Space space = op.tile.space;
        Sorted others = op.candidates;
        float[][] p = op.tile.position;
        float reach2 = op.zones.reach * op.zones.reach;
        for (int boid = op.firstBoid; boid < op.endBoid; boid++) {
            int ranges = op.nearSeam == null || op.nearSeam.contains(boid) ? op.ranges.size() : 0;
            for (int range = 0; range < ranges; range++) {
                for (int j = op.ranges.from(range), end = op.ranges.to(range); j < end; j++) {
                    float x = others.position(0, j) - p[0][boid], y = others.position(1, j) - p[1][boid];
                    float z = space.dimensions == 3 ? others.position(2, j) - p[2][boid] : 0;
                    float dx = space.offset(0, x), dy = space.offset(1, y), dz = space.offset(2, z);
                    if (len2(dx, dy, dz) < reach2 && !(op.onlyAcrossSeams && dx == x && dy == y && dz == z)) {
                        addPair(op, boid, j, dx, dy, dz);
                    }
                }
            }
        }
    }

    private static void addPair(SumPairs op, int boid, int other, float dx, float dy, float dz) {
        Zones zones = op.zones;
        float distance2 = len2(dx, dy, dz);
        if (zones.hasBlindSpot) {
            float vx = op.tile.velocity[0][boid], vy = op.tile.velocity[1][boid], vz = op.tile.velocity[2][boid];
            float ahead = vx * dx + vy * dy + vz * dz;
            if (!(ahead * Math.abs(ahead) >= zones.cone * len2(vx, vy, vz) * distance2)) {
                return;
            }
        }
        if (distance2 < zones.separation.radius2) {
            op.sums.separation.add(
                    boid,
                    zones.separationTerm(dx, distance2),
                    zones.separationTerm(dy, distance2),
                    zones.separationTerm(dz, distance2),
                    1);
            if (zones.exclusive) {
                return;
            }
        }
        if (distance2 < zones.alignment.radius2) {
            int[][] velocity = op.candidates.multiple;
            op.sums.alignment.add(
                    boid, velocity[0][other], velocity[1][other], op.tile.dimensions == 3 ? velocity[2][other] : 0, 1);
        }
        if (distance2 < zones.cohesion.radius2) {
            float rounder = zones.cohesion.rounder;
            op.sums.cohesion.add(
                    boid,
                    Quantum.multiple(dx, rounder),
                    Quantum.multiple(dy, rounder),
                    Quantum.multiple(dz, rounder),
                    1);
        }
    }

    private static void applyRule(ApplyRule op) {
        Zone zone = op.zone;
        int[] count = op.sums.count;
        for (int axis = 0; axis < op.tile.dimensions; axis++) {
            int[] total = op.sums.total[axis];
            float[] a = op.tile.acceleration[axis], v = op.tile.velocity[axis];
            for (int i = 0, end = op.tile.count; i < end; i++) {
                // An empty zone adds 0, by a mask, since a branch would often be mispredicted.
                int bits = floatToRawIntBits(zone.acceleration(total[i], count[i], v[i], op.scales[i]));
                a[i] += intBitsToFloat(bits & (zone.self - count[i]) >> 31);
            }
        }
    }
}
