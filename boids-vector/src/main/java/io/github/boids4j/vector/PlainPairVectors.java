package io.github.boids4j.vector;

import static io.github.boids4j.vector.Lanes.EXACT;
import static io.github.boids4j.vector.Lanes.FLOATS;
import static io.github.boids4j.vector.Lanes.INTS;
import static java.lang.Float.floatToRawIntBits;
import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;

import io.github.boids4j.scalar.kernel.Runs;
import io.github.boids4j.scalar.kernel.Tile;
import io.github.boids4j.scalar.kernel.Zone;
import io.github.boids4j.scalar.kernel.Zones;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;

/**
 * The sums of {@link PairVectors#pairs2d} with no seam and no blind spot. The loop has no options, and leaves
 * separation, which few candidates need, to a second loop. Only so does C2 keep the sums in AVX2's 16 registers.
 */
final class PlainPairVectors {
    private PlainPairVectors() {}

    /** Sums alignment and cohesion, and lists the candidates that are close to any lane. */
    static void follow(Tile tile) {
        Zones zones = tile.zones;
        Runs runs = tile.runs;
        int lane = tile.firstLane;
        float[] xs = tile.candidates.position[0], ys = tile.candidates.position[1];
        int[] vxs = tile.candidates.multiple[0], vys = tile.candidates.multiple[1], hits = tile.hits;
        FloatVector x = fromArray(FLOATS, tile.position[0], lane), y = fromArray(FLOATS, tile.position[1], lane);
        float rounder = zones.cohesion.rounder;
        // Shifting the bits wraps an excluded distance round to the top, so one comparison tests both ends of a zone.
        int innerBits = floatToRawIntBits(zones.exclusive ? zones.separation.radius2 : 0);
        int shift = Integer.MIN_VALUE - innerBits;
        int alignEnd = shiftedEnd(zones.alignment, innerBits), joinEnd = shiftedEnd(zones.cohesion, innerBits);
        IntVector zero = IntVector.zero(INTS);
        IntVector alignX = zero, alignY = zero, alignCount = zero;
        IntVector joinX = zero, joinY = zero, joinCount = zero;
        int count = 0;
        for (int run = 0; run < runs.size(); run++) {
            for (int j = runs.from(run), end = runs.to(run); j < end; j++) {
                FloatVector dx = broadcast(FLOATS, xs[j]).sub(x),
                        dy = broadcast(FLOATS, ys[j]).sub(y);
                FloatVector distance2 = dx.mul(dx).add(dy.mul(dy));
                hits[count & (hits.length - 1)] = j;
                count += -distance2.lt(zones.separation.radius2).trueCount() >>> 31;

                IntVector shifted = distance2.reinterpretAsInts().add(shift);
                VectorMask<Integer> align = shifted.lt(alignEnd), join = shifted.lt(joinEnd);
                alignX = alignX.add(vxs[j], align);
                alignY = alignY.add(vys[j], align);
                alignCount = alignCount.add(1, align);
                joinX = joinX.add(dx.add(rounder).reinterpretAsInts(), join);
                joinY = joinY.add(dy.add(rounder).reinterpretAsInts(), join);
                joinCount = joinCount.add(1, join);
            }
        }
        tile.hitCount = count;
        int[][] sums = tile.sums;
        IntVector bias = joinCount.mul(floatToRawIntBits(rounder));
        alignX.intoArray(sums[4], lane);
        alignY.intoArray(sums[5], lane);
        alignCount.intoArray(sums[7], lane);
        joinX.sub(bias).intoArray(sums[8], lane);
        joinY.sub(bias).intoArray(sums[9], lane);
        joinCount.intoArray(sums[11], lane);
    }

    /** The same with one mask and one count, which saves a tenth. As an option of one loop it saves nothing. */
    static void followOneRadius(Tile tile) {
        Zones zones = tile.zones;
        Runs runs = tile.runs;
        int lane = tile.firstLane;
        float[] xs = tile.candidates.position[0], ys = tile.candidates.position[1];
        int[] vxs = tile.candidates.multiple[0], vys = tile.candidates.multiple[1], hits = tile.hits;
        FloatVector x = fromArray(FLOATS, tile.position[0], lane), y = fromArray(FLOATS, tile.position[1], lane);
        float rounder = zones.cohesion.rounder;
        int innerBits = floatToRawIntBits(zones.exclusive ? zones.separation.radius2 : 0);
        int shift = Integer.MIN_VALUE - innerBits;
        int zoneEnd = shiftedEnd(zones.cohesion, innerBits);
        IntVector zero = IntVector.zero(INTS);
        IntVector alignX = zero, alignY = zero, joinX = zero, joinY = zero, seenCount = zero;
        int count = 0;
        for (int run = 0; run < runs.size(); run++) {
            for (int j = runs.from(run), end = runs.to(run); j < end; j++) {
                FloatVector dx = broadcast(FLOATS, xs[j]).sub(x),
                        dy = broadcast(FLOATS, ys[j]).sub(y);
                FloatVector distance2 = dx.mul(dx).add(dy.mul(dy));
                hits[count & (hits.length - 1)] = j;
                count += -distance2.lt(zones.separation.radius2).trueCount() >>> 31;

                VectorMask<Integer> seen =
                        distance2.reinterpretAsInts().add(shift).lt(zoneEnd);
                alignX = alignX.add(vxs[j], seen);
                alignY = alignY.add(vys[j], seen);
                joinX = joinX.add(dx.add(rounder).reinterpretAsInts(), seen);
                joinY = joinY.add(dy.add(rounder).reinterpretAsInts(), seen);
                seenCount = seenCount.add(1, seen);
            }
        }
        tile.hitCount = count;
        int[][] sums = tile.sums;
        IntVector bias = seenCount.mul(floatToRawIntBits(rounder));
        alignX.intoArray(sums[4], lane);
        alignY.intoArray(sums[5], lane);
        seenCount.intoArray(sums[7], lane);
        joinX.sub(bias).intoArray(sums[8], lane);
        joinY.sub(bias).intoArray(sums[9], lane);
        seenCount.intoArray(sums[11], lane);
    }

    static void separate(Tile tile) {
        Zones zones = tile.zones;
        int lane = tile.firstLane;
        float[] xs = tile.candidates.position[0], ys = tile.candidates.position[1];
        FloatVector x = fromArray(FLOATS, tile.position[0], lane), y = fromArray(FLOATS, tile.position[1], lane);
        float floor = zones.closest * zones.closest, rounder = zones.separation.rounder;
        IntVector zero = IntVector.zero(INTS);
        IntVector apartX = zero, apartY = zero, apartCount = zero;
        for (int hit = 0, end = tile.hitCount; hit < end; hit++) {
            int j = tile.hits[hit];
            FloatVector dx = EXACT.cast(broadcast(FLOATS, xs[j]).sub(x)),
                    dy = EXACT.cast(broadcast(FLOATS, ys[j]).sub(y));
            FloatVector distance2 = dx.mul(dx).add(dy.mul(dy));
            if (zones.inverse) {
                FloatVector divisor = distance2.blend(floor, distance2.lt(floor));
                dx = EXACT.cast(dx.div(divisor));
                dy = EXACT.cast(dy.div(divisor));
            }
            VectorMask<Integer> apart = distance2.lt(zones.separation.radius2).cast(INTS);
            apartX = apartX.add(dx.add(rounder).reinterpretAsInts(), apart);
            apartY = apartY.add(dy.add(rounder).reinterpretAsInts(), apart);
            apartCount = apartCount.add(1, apart);
        }
        IntVector bias = apartCount.mul(floatToRawIntBits(rounder));
        apartX.sub(bias).intoArray(tile.sums[0], lane);
        apartY.sub(bias).intoArray(tile.sums[1], lane);
        apartCount.intoArray(tile.sums[3], lane);
    }

    private static int shiftedEnd(Zone zone, int innerBits) {
        return Integer.MIN_VALUE + Math.max(0, floatToRawIntBits(zone.radius2) - innerBits);
    }
}
