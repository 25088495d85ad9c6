package io.github.boids4j.vector;

import static io.github.boids4j.vector.lanes.Lanes.EXACT;
import static io.github.boids4j.vector.lanes.Lanes.FLOATS;
import static io.github.boids4j.vector.lanes.Lanes.HAS_MASK_REGISTERS;
import static io.github.boids4j.vector.lanes.Lanes.INTS;
import static java.lang.Float.floatToRawIntBits;
import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.VectorOperators.GE;

import io.github.boids4j.engine.flocking.SumPairs;
import io.github.boids4j.engine.flocking.Zones;
import io.github.boids4j.engine.kernel.Kernels;
import io.github.boids4j.engine.spatial.IndexRanges;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;

/**
 * The flocking model's sums in 2D, away from seams. Each lane is a boid and each candidate is broadcast, so there is no
 * tail and no reduction. A term is added with its rounder's bits still on it, and those are taken off once, at the end.
 *
 * <p>A first loop sums alignment and cohesion, and lists the few candidates that are close to any lane. A second sums
 * their separation. Only so does C2 keep the sums in AVX2's 16 registers.
 */
final class PairVectors2d {
    private PairVectors2d() {}

    static Kernels addTo(Kernels kernels) {
        return kernels.with(SumPairs.ONE_RADIUS, PairVectors2d::followOneRadius, PairVectors2d::separate)
                .with(SumPairs.ALL_ROUND, PairVectors2d::follow, PairVectors2d::separate)
                .with(SumPairs.IN_VIEW, PairVectors2d::followInView, PairVectors2d::separate)
                .with(SumPairs.CLOSE, PairVectors2d::listClose, PairVectors2d::separate);
    }

    private static void listClose(SumPairs op) {
        IndexRanges ranges = op.ranges;
        int[] xs = op.candidates.position[0], ys = op.candidates.position[1], hits = op.hits;
        int lane = op.firstBoid, close = 0;
        float close2 = op.zones.separation.radius2;
        FloatVector x = fromArray(FLOATS, op.tile.position[0], lane), y = fromArray(FLOATS, op.tile.position[1], lane);
        for (int range = 0; range < ranges.size(); range++) {
            for (int j = ranges.from(range), end = ranges.to(range); j < end; j++) {
                hits[close & (hits.length - 1)] = j;
                FloatVector dx = ((FloatVector) IntVector.broadcast(INTS, xs[j]).reinterpretShape(FLOATS, 0)).sub(x);
                FloatVector dy = ((FloatVector) IntVector.broadcast(INTS, ys[j]).reinterpretShape(FLOATS, 0)).sub(y);
                close += -dx.mul(dx).add(dy.mul(dy)).lt(close2).trueCount() >>> 31;
            }
        }
        op.hitCount = close;
    }

    private static void followOneRadius(SumPairs op) {
        IndexRanges ranges = op.ranges;
        int[] xs = op.candidates.position[0], ys = op.candidates.position[1], hits = op.hits;
        int[] vxs = op.candidates.multiple[0], vys = op.candidates.multiple[1];
        int lane = op.firstBoid, close = 0, shift = op.zones.shift(), zoneEnd = op.zones.shiftedEnd(op.zones.cohesion);
        float rounder = op.zones.cohesion.rounder, close2 = op.zones.separation.radius2;
        FloatVector x = fromArray(FLOATS, op.tile.position[0], lane), y = fromArray(FLOATS, op.tile.position[1], lane);
        IntVector zero = IntVector.zero(INTS);
        IntVector velocityX = zero, velocityY = zero, offsetX = zero, offsetY = zero, count = zero;
        for (int range = 0; range < ranges.size(); range++) {
            for (int j = ranges.from(range), end = ranges.to(range); j < end; j++) {
                hits[close & (hits.length - 1)] = j;
                FloatVector dx = ((FloatVector) IntVector.broadcast(INTS, xs[j]).reinterpretShape(FLOATS, 0)).sub(x);
                FloatVector dy = ((FloatVector) IntVector.broadcast(INTS, ys[j]).reinterpretShape(FLOATS, 0)).sub(y);
                FloatVector distance2 = dx.mul(dx).add(dy.mul(dy));
                close += -distance2.lt(close2).trueCount() >>> 31;
                VectorMask<Integer> seen = ((IntVector) distance2.reinterpretShape(INTS, 0))
                        .add(shift)
                        .lt(zoneEnd);
                if (HAS_MASK_REGISTERS) {
                    velocityX = velocityX.add(vxs[j], seen);
                    velocityY = velocityY.add(vys[j], seen);
                    offsetX = offsetX.add(dx.add(rounder).reinterpretShape(INTS, 0), seen);
                    offsetY = offsetY.add(dy.add(rounder).reinterpretShape(INTS, 0), seen);
                    count = count.add(1, seen);
                } else {
                    IntVector seenBits = (IntVector) seen.toVector();
                    velocityX = velocityX.add(seenBits.and(vxs[j]));
                    velocityY = velocityY.add(seenBits.and(vys[j]));
                    offsetX = offsetX.add(seenBits.and(dx.add(rounder).reinterpretShape(INTS, 0)));
                    offsetY = offsetY.add(seenBits.and(dy.add(rounder).reinterpretShape(INTS, 0)));
                    count = count.sub(seenBits);
                }
            }
        }
        op.hitCount = close;
        IntVector bias = count.mul(floatToRawIntBits(rounder));
        velocityX.intoArray(op.sums.alignment.x, lane);
        velocityY.intoArray(op.sums.alignment.y, lane);
        count.intoArray(op.sums.alignment.count, lane);
        offsetX.sub(bias).intoArray(op.sums.cohesion.x, lane);
        offsetY.sub(bias).intoArray(op.sums.cohesion.y, lane);
        count.intoArray(op.sums.cohesion.count, lane);
    }

    private static void follow(SumPairs op) {
        IndexRanges ranges = op.ranges;
        Zones zones = op.zones;
        int[] xs = op.candidates.position[0], ys = op.candidates.position[1], hits = op.hits;
        int[] vxs = op.candidates.multiple[0], vys = op.candidates.multiple[1];
        int lane = op.firstBoid, close = 0, shift = zones.shift();
        int alignmentEnd = zones.shiftedEnd(zones.alignment), cohesionEnd = zones.shiftedEnd(zones.cohesion);
        float rounder = zones.cohesion.rounder, close2 = zones.separation.radius2;
        FloatVector x = fromArray(FLOATS, op.tile.position[0], lane), y = fromArray(FLOATS, op.tile.position[1], lane);
        IntVector zero = IntVector.zero(INTS);
        IntVector velocityX = zero, velocityY = zero, aligned = zero, offsetX = zero, offsetY = zero, cohering = zero;
        for (int range = 0; range < ranges.size(); range++) {
            for (int j = ranges.from(range), end = ranges.to(range); j < end; j++) {
                hits[close & (hits.length - 1)] = j;
                FloatVector dx = ((FloatVector) IntVector.broadcast(INTS, xs[j]).reinterpretShape(FLOATS, 0)).sub(x);
                FloatVector dy = ((FloatVector) IntVector.broadcast(INTS, ys[j]).reinterpretShape(FLOATS, 0)).sub(y);
                FloatVector distance2 = dx.mul(dx).add(dy.mul(dy));
                close += -distance2.lt(close2).trueCount() >>> 31;
                IntVector shifted = ((IntVector) distance2.reinterpretShape(INTS, 0)).add(shift);
                VectorMask<Integer> aligns = shifted.lt(alignmentEnd), coheres = shifted.lt(cohesionEnd);
                if (HAS_MASK_REGISTERS) {
                    velocityX = velocityX.add(vxs[j], aligns);
                    velocityY = velocityY.add(vys[j], aligns);
                    aligned = aligned.add(1, aligns);
                    offsetX = offsetX.add(dx.add(rounder).reinterpretShape(INTS, 0), coheres);
                    offsetY = offsetY.add(dy.add(rounder).reinterpretShape(INTS, 0), coheres);
                    cohering = cohering.add(1, coheres);
                } else {
                    IntVector alignsBits = (IntVector) aligns.toVector(), coheresBits = (IntVector) coheres.toVector();
                    velocityX = velocityX.add(alignsBits.and(vxs[j]));
                    velocityY = velocityY.add(alignsBits.and(vys[j]));
                    aligned = aligned.sub(alignsBits);
                    offsetX = offsetX.add(coheresBits.and(dx.add(rounder).reinterpretShape(INTS, 0)));
                    offsetY = offsetY.add(coheresBits.and(dy.add(rounder).reinterpretShape(INTS, 0)));
                    cohering = cohering.sub(coheresBits);
                }
            }
        }
        op.hitCount = close;
        IntVector bias = cohering.mul(floatToRawIntBits(rounder));
        velocityX.intoArray(op.sums.alignment.x, lane);
        velocityY.intoArray(op.sums.alignment.y, lane);
        aligned.intoArray(op.sums.alignment.count, lane);
        offsetX.sub(bias).intoArray(op.sums.cohesion.x, lane);
        offsetY.sub(bias).intoArray(op.sums.cohesion.y, lane);
        cohering.intoArray(op.sums.cohesion.count, lane);
    }

    private static void followInView(SumPairs op) {
        IndexRanges ranges = op.ranges;
        Zones zones = op.zones;
        int[] xs = op.candidates.position[0], ys = op.candidates.position[1], hits = op.hits;
        int[] vxs = op.candidates.multiple[0], vys = op.candidates.multiple[1];
        int lane = op.firstBoid, close = 0, shift = zones.shift();
        int alignmentEnd = zones.shiftedEnd(zones.alignment), cohesionEnd = zones.shiftedEnd(zones.cohesion);
        float rounder = zones.cohesion.rounder, close2 = zones.separation.radius2;
        FloatVector x = fromArray(FLOATS, op.tile.position[0], lane), vx = fromArray(FLOATS, op.tile.velocity[0], lane);
        FloatVector y = fromArray(FLOATS, op.tile.position[1], lane), vy = fromArray(FLOATS, op.tile.velocity[1], lane);
        FloatVector cone = vx.mul(vx).add(vy.mul(vy)).mul(zones.cone);
        IntVector zero = IntVector.zero(INTS);
        IntVector velocityX = zero, velocityY = zero, aligned = zero, offsetX = zero, offsetY = zero, cohering = zero;
        for (int range = 0; range < ranges.size(); range++) {
            for (int j = ranges.from(range), end = ranges.to(range); j < end; j++) {
                hits[close & (hits.length - 1)] = j;
                FloatVector dx = ((FloatVector) IntVector.broadcast(INTS, xs[j]).reinterpretShape(FLOATS, 0)).sub(x);
                FloatVector dy = ((FloatVector) IntVector.broadcast(INTS, ys[j]).reinterpretShape(FLOATS, 0)).sub(y);
                FloatVector distance2 = dx.mul(dx).add(dy.mul(dy)),
                        ahead = vx.mul(dx).add(vy.mul(dy));
                close += -distance2.lt(close2).trueCount() >>> 31;
                VectorMask<Integer> inView =
                        ahead.mul(ahead.abs()).compare(GE, cone.mul(distance2)).cast(INTS);
                IntVector bits = (IntVector) distance2.reinterpretShape(INTS, 0);
                // Unshifted bits are beyond the end of every zone.
                IntVector shifted = HAS_MASK_REGISTERS
                        ? bits.add(shift, inView)
                        : bits.add(((IntVector) inView.toVector()).and(shift));
                VectorMask<Integer> aligns = shifted.lt(alignmentEnd), coheres = shifted.lt(cohesionEnd);
                if (HAS_MASK_REGISTERS) {
                    velocityX = velocityX.add(vxs[j], aligns);
                    velocityY = velocityY.add(vys[j], aligns);
                    aligned = aligned.add(1, aligns);
                    offsetX = offsetX.add(dx.add(rounder).reinterpretShape(INTS, 0), coheres);
                    offsetY = offsetY.add(dy.add(rounder).reinterpretShape(INTS, 0), coheres);
                    cohering = cohering.add(1, coheres);
                } else {
                    IntVector alignsBits = (IntVector) aligns.toVector(), coheresBits = (IntVector) coheres.toVector();
                    velocityX = velocityX.add(alignsBits.and(vxs[j]));
                    velocityY = velocityY.add(alignsBits.and(vys[j]));
                    aligned = aligned.sub(alignsBits);
                    offsetX = offsetX.add(coheresBits.and(dx.add(rounder).reinterpretShape(INTS, 0)));
                    offsetY = offsetY.add(coheresBits.and(dy.add(rounder).reinterpretShape(INTS, 0)));
                    cohering = cohering.sub(coheresBits);
                }
            }
        }
        op.hitCount = close;
        IntVector bias = cohering.mul(floatToRawIntBits(rounder));
        velocityX.intoArray(op.sums.alignment.x, lane);
        velocityY.intoArray(op.sums.alignment.y, lane);
        aligned.intoArray(op.sums.alignment.count, lane);
        offsetX.sub(bias).intoArray(op.sums.cohesion.x, lane);
        offsetY.sub(bias).intoArray(op.sums.cohesion.y, lane);
        cohering.intoArray(op.sums.cohesion.count, lane);
    }

    static void separate(SumPairs op) {
        Zones zones = op.zones;
        int[] xs = op.candidates.position[0], ys = op.candidates.position[1], hits = op.hits;
        int lane = op.firstBoid;
        boolean hasBlindSpot = zones.hasBlindSpot, inverse = zones.inverse;
        float floor = zones.closest * zones.closest,
                rounder = zones.separation.rounder,
                close2 = zones.separation.radius2;
        FloatVector x = fromArray(FLOATS, op.tile.position[0], lane), vx = fromArray(FLOATS, op.tile.velocity[0], lane);
        FloatVector y = fromArray(FLOATS, op.tile.position[1], lane), vy = fromArray(FLOATS, op.tile.velocity[1], lane);
        FloatVector cone = vx.mul(vx).add(vy.mul(vy)).mul(zones.cone);
        IntVector zero = IntVector.zero(INTS), pushX = zero, pushY = zero, count = zero;
        for (int hit = 0, end = op.hitCount; hit < end; hit++) {
            int j = hits[hit];
            FloatVector dx =
                    EXACT.cast(((FloatVector) IntVector.broadcast(INTS, xs[j]).reinterpretShape(FLOATS, 0)).sub(x));
            FloatVector dy =
                    EXACT.cast(((FloatVector) IntVector.broadcast(INTS, ys[j]).reinterpretShape(FLOATS, 0)).sub(y));
            FloatVector distance2 = EXACT.cast(dx.mul(dx).add(dy.mul(dy)));
            if (hasBlindSpot) {
                FloatVector ahead = vx.mul(dx).add(vy.mul(dy));
                distance2 = EXACT.cast(broadcast(FLOATS, Zones.UNSEEN)
                        .blend(distance2, ahead.mul(ahead.abs()).compare(GE, cone.mul(distance2))));
            }
            if (inverse) {
                FloatVector divisor = distance2.blend(floor, distance2.lt(floor));
                dx = EXACT.cast(dx.div(divisor));
                dy = EXACT.cast(dy.div(divisor));
            }
            VectorMask<Integer> isClose = distance2.lt(close2).cast(INTS);
            pushX = pushX.add(dx.add(rounder).reinterpretShape(INTS, 0), isClose);
            pushY = pushY.add(dy.add(rounder).reinterpretShape(INTS, 0), isClose);
            count = count.add(1, isClose);
        }
        IntVector bias = count.mul(floatToRawIntBits(rounder));
        pushX.sub(bias).intoArray(op.sums.separation.x, lane);
        pushY.sub(bias).intoArray(op.sums.separation.y, lane);
        count.intoArray(op.sums.separation.count, lane);
    }
}
