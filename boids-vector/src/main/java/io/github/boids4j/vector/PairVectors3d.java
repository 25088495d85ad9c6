package io.github.boids4j.vector;

import static io.github.boids4j.vector.lanes.Lanes.EXACT;
import static io.github.boids4j.vector.lanes.Lanes.FLOATS;
import static io.github.boids4j.vector.lanes.Lanes.INTS;
import static io.github.boids4j.vector.lanes.Lanes.LANES;
import static java.lang.Float.floatToRawIntBits;
import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.VectorOperators.GE;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.MAX;
import static jdk.incubator.vector.VectorOperators.MIN;

import io.github.boids4j.engine.flocking.SumPairs;
import io.github.boids4j.engine.flocking.Zones;
import io.github.boids4j.engine.kernel.Kernels;
import io.github.boids4j.engine.spatial.IndexRanges;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;

/** The loops of {@link PairVectors2d} in 3D, where most candidates are out of every lane's reach and are dropped first. */
final class PairVectors3d {
    private PairVectors3d() {}

    static Kernels addTo(Kernels kernels) {
        return kernels.with(SumPairs.IN_3D, PairVectors3d::listInReach, PairVectors3d::follow, PairVectors3d::separate)
                .with(
                        SumPairs.IN_WIDE_ROWS,
                        PairVectors3d::markInBox,
                        PairVectors3d::listMarked,
                        PairVectors3d::follow,
                        PairVectors3d::separate)
                .with(SumPairs.CLOSE_IN_3D, PairVectors3d::listInReach, PairVectors3d::separate);
    }

    private static void listInReach(SumPairs op) {
        IndexRanges ranges = op.ranges;
        int[] xs = op.candidates.position[0],
                ys = op.candidates.position[1],
                zs = op.candidates.position[2],
                hits = op.hits;
        int lane = op.firstBoid, count = 0;
        float reach2 = op.zones.reach * op.zones.reach;
        float[][] p = op.tile.position;
        FloatVector x = fromArray(FLOATS, p[0], lane),
                y = fromArray(FLOATS, p[1], lane),
                z = fromArray(FLOATS, p[2], lane);
        for (int range = 0; range < ranges.size(); range++) {
            for (int j = ranges.from(range), end = ranges.to(range); j < end; j++) {
                FloatVector dx = ((FloatVector) IntVector.broadcast(INTS, xs[j]).reinterpretShape(FLOATS, 0)).sub(x);
                FloatVector dy = ((FloatVector) IntVector.broadcast(INTS, ys[j]).reinterpretShape(FLOATS, 0)).sub(y);
                FloatVector dz = ((FloatVector) IntVector.broadcast(INTS, zs[j]).reinterpretShape(FLOATS, 0)).sub(z);
                hits[count & (hits.length - 1)] = j;
                count += -dx.mul(dx).add(dy.mul(dy)).add(dz.mul(dz)).lt(reach2).trueCount() >>> 31;
            }
        }
        op.hitCount = count;
    }

    /** Here each lane is a candidate. It stays marked if it is within reach of the box round the group. */
    private static void markInBox(SumPairs op) {
        int vectors = op.marked.cut(op.ranges, LANES), lane = op.firstBoid;
        int[] xs = op.candidates.position[0], ys = op.candidates.position[1], zs = op.candidates.position[2];
        int[] starts = op.marked.starts;
        long[] words = op.marked.words;
        float reach = op.zones.reach;
        float[][] p = op.tile.position;
        FloatVector ownX = fromArray(FLOATS, p[0], lane),
                ownY = fromArray(FLOATS, p[1], lane),
                ownZ = fromArray(FLOATS, p[2], lane);
        float lowX = ownX.reduceLanes(MIN) - reach, highX = ownX.reduceLanes(MAX) + reach;
        float lowY = ownY.reduceLanes(MIN) - reach, highY = ownY.reduceLanes(MAX) + reach;
        float lowZ = ownZ.reduceLanes(MIN) - reach, highZ = ownZ.reduceLanes(MAX) + reach;
        for (int vector = 0; vector < vectors; vector++) {
            int j = starts[vector], bit = vector * LANES;
            FloatVector x = (FloatVector) IntVector.fromArray(INTS, xs, j).reinterpretShape(FLOATS, 0);
            FloatVector y = (FloatVector) IntVector.fromArray(INTS, ys, j).reinterpretShape(FLOATS, 0);
            FloatVector z = (FloatVector) IntVector.fromArray(INTS, zs, j).reinterpretShape(FLOATS, 0);
            VectorMask<Float> below = x.lt(lowX).or(y.lt(lowY)).or(z.lt(lowZ));
            VectorMask<Float> above =
                    x.compare(GT, highX).or(y.compare(GT, highY)).or(z.compare(GT, highZ));
            words[bit >> 6] &= ~(below.or(above).toLong() << bit);
        }
    }

    private static void listMarked(SumPairs op) {
        op.hitCount = op.marked.list(LANES, op.hits);
    }

    private static void follow(SumPairs op) {
        Zones zones = op.zones;
        int[] xs = op.candidates.position[0],
                ys = op.candidates.position[1],
                zs = op.candidates.position[2],
                hits = op.hits;
        int[] vxs = op.candidates.multiple[0], vys = op.candidates.multiple[1], vzs = op.candidates.multiple[2];
        int lane = op.firstBoid, close = 0, shift = zones.shift();
        int alignmentEnd = zones.shiftedEnd(zones.alignment), cohesionEnd = zones.shiftedEnd(zones.cohesion);
        float rounder = zones.cohesion.rounder, close2 = zones.separation.radius2;
        boolean hasBlindSpot = zones.hasBlindSpot;
        float[][] p = op.tile.position, v = op.tile.velocity;
        FloatVector x = fromArray(FLOATS, p[0], lane),
                y = fromArray(FLOATS, p[1], lane),
                z = fromArray(FLOATS, p[2], lane);
        FloatVector vx = fromArray(FLOATS, v[0], lane),
                vy = fromArray(FLOATS, v[1], lane),
                vz = fromArray(FLOATS, v[2], lane);
        FloatVector cone = vx.mul(vx).add(vy.mul(vy)).add(vz.mul(vz)).mul(zones.cone);
        IntVector zero = IntVector.zero(INTS);
        IntVector velocityX = zero, velocityY = zero, velocityZ = zero, aligned = zero;
        IntVector offsetX = zero, offsetY = zero, offsetZ = zero, cohering = zero;
        for (int hit = 0, end = op.hitCount; hit < end; hit++) {
            int j = hits[hit];
            FloatVector dx = ((FloatVector) IntVector.broadcast(INTS, xs[j]).reinterpretShape(FLOATS, 0)).sub(x);
            FloatVector dy = ((FloatVector) IntVector.broadcast(INTS, ys[j]).reinterpretShape(FLOATS, 0)).sub(y);
            FloatVector dz = ((FloatVector) IntVector.broadcast(INTS, zs[j]).reinterpretShape(FLOATS, 0)).sub(z);
            FloatVector distance2 = EXACT.cast(dx.mul(dx).add(dy.mul(dy)).add(dz.mul(dz)));
            hits[close & (hits.length - 1)] = j;
            close += -distance2.lt(close2).trueCount() >>> 31;
            if (hasBlindSpot) {
                FloatVector ahead = vx.mul(dx).add(vy.mul(dy)).add(vz.mul(dz));
                distance2 = EXACT.cast(broadcast(FLOATS, Zones.UNSEEN)
                        .blend(distance2, ahead.mul(ahead.abs()).compare(GE, cone.mul(distance2))));
            }
            IntVector shifted = ((IntVector) distance2.reinterpretShape(INTS, 0)).add(shift);
            VectorMask<Integer> aligns = shifted.lt(alignmentEnd), coheres = shifted.lt(cohesionEnd);
            velocityX = velocityX.add(vxs[j], aligns);
            velocityY = velocityY.add(vys[j], aligns);
            velocityZ = velocityZ.add(vzs[j], aligns);
            aligned = aligned.add(1, aligns);
            offsetX = offsetX.add(dx.add(rounder).reinterpretShape(INTS, 0), coheres);
            offsetY = offsetY.add(dy.add(rounder).reinterpretShape(INTS, 0), coheres);
            offsetZ = offsetZ.add(dz.add(rounder).reinterpretShape(INTS, 0), coheres);
            cohering = cohering.add(1, coheres);
        }
        op.hitCount = close;
        IntVector bias = cohering.mul(floatToRawIntBits(rounder));
        velocityX.intoArray(op.sums.alignment.x, lane);
        velocityY.intoArray(op.sums.alignment.y, lane);
        velocityZ.intoArray(op.sums.alignment.z, lane);
        aligned.intoArray(op.sums.alignment.count, lane);
        offsetX.sub(bias).intoArray(op.sums.cohesion.x, lane);
        offsetY.sub(bias).intoArray(op.sums.cohesion.y, lane);
        offsetZ.sub(bias).intoArray(op.sums.cohesion.z, lane);
        cohering.intoArray(op.sums.cohesion.count, lane);
    }

    static void separate(SumPairs op) {
        Zones zones = op.zones;
        int[] xs = op.candidates.position[0],
                ys = op.candidates.position[1],
                zs = op.candidates.position[2],
                hits = op.hits;
        int lane = op.firstBoid;
        boolean hasBlindSpot = zones.hasBlindSpot, inverse = zones.inverse;
        float floor = zones.closest * zones.closest,
                rounder = zones.separation.rounder,
                close2 = zones.separation.radius2;
        float[][] p = op.tile.position, v = op.tile.velocity;
        FloatVector x = fromArray(FLOATS, p[0], lane),
                y = fromArray(FLOATS, p[1], lane),
                z = fromArray(FLOATS, p[2], lane);
        FloatVector vx = fromArray(FLOATS, v[0], lane),
                vy = fromArray(FLOATS, v[1], lane),
                vz = fromArray(FLOATS, v[2], lane);
        FloatVector cone = vx.mul(vx).add(vy.mul(vy)).add(vz.mul(vz)).mul(zones.cone);
        IntVector zero = IntVector.zero(INTS), pushX = zero, pushY = zero, pushZ = zero, count = zero;
        for (int hit = 0, end = op.hitCount; hit < end; hit++) {
            int j = hits[hit];
            FloatVector dx =
                    EXACT.cast(((FloatVector) IntVector.broadcast(INTS, xs[j]).reinterpretShape(FLOATS, 0)).sub(x));
            FloatVector dy =
                    EXACT.cast(((FloatVector) IntVector.broadcast(INTS, ys[j]).reinterpretShape(FLOATS, 0)).sub(y));
            FloatVector dz =
                    EXACT.cast(((FloatVector) IntVector.broadcast(INTS, zs[j]).reinterpretShape(FLOATS, 0)).sub(z));
            FloatVector distance2 = EXACT.cast(dx.mul(dx).add(dy.mul(dy)).add(dz.mul(dz)));
            if (hasBlindSpot) {
                FloatVector ahead = vx.mul(dx).add(vy.mul(dy)).add(vz.mul(dz));
                distance2 = EXACT.cast(broadcast(FLOATS, Zones.UNSEEN)
                        .blend(distance2, ahead.mul(ahead.abs()).compare(GE, cone.mul(distance2))));
            }
            if (inverse) {
                FloatVector divisor = distance2.blend(floor, distance2.lt(floor));
                dx = EXACT.cast(dx.div(divisor));
                dy = EXACT.cast(dy.div(divisor));
                dz = EXACT.cast(dz.div(divisor));
            }
            VectorMask<Integer> isClose = distance2.lt(close2).cast(INTS);
            pushX = pushX.add(dx.add(rounder).reinterpretShape(INTS, 0), isClose);
            pushY = pushY.add(dy.add(rounder).reinterpretShape(INTS, 0), isClose);
            pushZ = pushZ.add(dz.add(rounder).reinterpretShape(INTS, 0), isClose);
            count = count.add(1, isClose);
        }
        IntVector bias = count.mul(floatToRawIntBits(rounder));
        pushX.sub(bias).intoArray(op.sums.separation.x, lane);
        pushY.sub(bias).intoArray(op.sums.separation.y, lane);
        pushZ.sub(bias).intoArray(op.sums.separation.z, lane);
        count.intoArray(op.sums.separation.count, lane);
    }
}
