package io.github.boids4j.vector;

import static io.github.boids4j.vector.lanes.Lanes.FLOATS;
import static io.github.boids4j.vector.lanes.Lanes.INTS;
import static io.github.boids4j.vector.lanes.Lanes.LANES;
import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.VectorOperators.GE;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LE;

import io.github.boids4j.engine.kernel.Kernels;
import io.github.boids4j.engine.steering.Avoid;
import io.github.boids4j.engine.steering.FindInBox;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;

/** Steering round solids, in stages that are each short enough for C2 to keep their vectors in registers. */
final class AvoidVectors {
    /** Adding this rounds a float below 2²² to a whole number, which is then in the low bits. */
    private static final float ROUNDER = 0x1.8p23f;

    private AvoidVectors() {}

    static Kernels addTo(Kernels kernels) {
        return kernels.with(FindInBox.OP, AvoidVectors::findInBox)
                .with(Avoid.LOCATE, AvoidVectors::locate)
                .with(Avoid.GAUGE, AvoidVectors::gauge)
                .with(Avoid.LOOK_ALONG, AvoidVectors::lookAlong)
                .with(Avoid.TURN, AvoidVectors::joinCorners, AvoidVectors::aim, AvoidVectors::turn);
    }

    private static void findInBox(FindInBox op) {
        float[][] p = op.tile.position;
        float[] low = op.low, high = op.high;
        for (int i = 0, end = op.tile.count; i < end; i += LANES) {
            FloatVector x = fromArray(FLOATS, p[0], i), y = fromArray(FLOATS, p[1], i), z = fromArray(FLOATS, p[2], i);
            VectorMask<Float> inside = x.compare(GE, low[0]).and(x.compare(LE, high[0]));
            inside = inside.and(y.compare(GE, low[1])).and(y.compare(LE, high[1]));
            op.inside.words[i >> 6] |= inside.and(z.compare(GE, low[2]))
                            .and(z.compare(LE, high[2]))
                            .toLong()
                    << i;
        }
    }

    private static void locate(Avoid op) {
        float[][] p = op.points;
        int rounderBits = Float.floatToRawIntBits(ROUNDER);
        float noCell = Float.intBitsToFloat(Avoid.NO_CELL + rounderBits);
        for (int axis = 0; axis < op.tile.dimensions; axis++) {
            for (int i = 0, end = op.tile.count; i < end; i += LANES) {
                FloatVector size = fromArray(FLOATS, p[0], i)
                        .abs()
                        .add(fromArray(FLOATS, p[1], i).abs())
                        .add(fromArray(FLOATS, p[2], i).abs());
                VectorMask<Float> isFar = size.mul(op.perSide).compare(GE, Avoid.CELL_LIMIT);
                FloatVector at = fromArray(FLOATS, p[axis], i),
                        place = at.mul(op.perSide),
                        cell = place.add(ROUNDER).sub(ROUNDER);
                cell = cell.sub(1f, place.lt(cell));
                at.sub(cell.add(0.5f).mul(op.cellSide)).blend(0f, isFar).intoArray(op.fromCentre[axis], i);
                ((IntVector) cell.add(ROUNDER).blend(noCell, isFar).reinterpretShape(INTS, 0))
                        .sub(rounderBits)
                        .intoArray(op.cell[axis], i);
            }
        }
    }

    private static void gauge(Avoid op) {
        float[][] p = op.tile.position, e = op.fromCentre, plane = op.plane;
        for (int i = 0, end = op.tile.count; i < end; i += LANES) {
            FloatVector x = fromArray(FLOATS, e[0], i), y = fromArray(FLOATS, e[1], i), z = fromArray(FLOATS, e[2], i);
            FloatVector gap = fromArray(FLOATS, plane[3], i),
                    away2 = x.mul(x).add(y.mul(y)).add(z.mul(z));
            FloatVector size = fromArray(FLOATS, p[0], i)
                    .abs()
                    .add(fromArray(FLOATS, p[1], i).abs())
                    .add(fromArray(FLOATS, p[2], i).abs());
            FloatVector spare = gap.sub(size.mul(Avoid.TOLERANCE).add(op.clearance));
            long unsure = gap.mul(gap).compare(LE, away2).toLong();
            gap = gap.add(x.mul(fromArray(FLOATS, plane[0], i))
                    .add(y.mul(fromArray(FLOATS, plane[1], i)))
                    .add(z.mul(fromArray(FLOATS, plane[2], i))));
            gap.intoArray(plane[3], i);
            op.unsure.words[i >> 6] |= unsure << i;
            op.atRisk.words[i >> 6] |= (spare.compare(LE, 0f)
                                    .or(spare.mul(spare).compare(LE, away2))
                                    .toLong()
                            & ~unsure)
                    << i;
            op.steering.words[i >> 6] |=
                    (gap.compare(GT, 0f).and(gap.lt(op.radius)).toLong() & ~unsure) << i;
        }
    }

    private static void lookAlong(Avoid op) {
        float[][] p = op.tile.position, v = op.tile.velocity, plane = op.plane;
        for (int i = 0, end = op.tile.count; i < end; i += LANES) {
            FloatVector x = fromArray(FLOATS, v[0], i), y = fromArray(FLOATS, v[1], i), z = fromArray(FLOATS, v[2], i);
            FloatVector nx = fromArray(FLOATS, plane[0], i),
                    ny = fromArray(FLOATS, plane[1], i),
                    nz = fromArray(FLOATS, plane[2], i);
            FloatVector away = x.mul(nx).add(y.mul(ny)).add(z.mul(nz)), gap = fromArray(FLOATS, plane[3], i);
            gap = gap.blend(0f, gap.compare(GE, op.radius));
            x = x.sub(nx.mul(away));
            y = y.sub(ny.mul(away));
            z = z.sub(nz.mul(away));
            FloatVector len2 = x.mul(x).add(y.mul(y)).add(z.mul(z));
            FloatVector scale = broadcast(FLOATS, 1f).div(len2.sqrt()).blend(0f, len2.compare(LE, Float.MIN_NORMAL));
            fromArray(FLOATS, p[0], i).add(x.mul(scale).mul(gap)).intoArray(op.ahead[0], i);
            fromArray(FLOATS, p[1], i).add(y.mul(scale).mul(gap)).intoArray(op.ahead[1], i);
            fromArray(FLOATS, p[2], i).add(z.mul(scale).mul(gap)).intoArray(op.ahead[2], i);
        }
    }

    private static void joinCorners(Avoid op) {
        float[][] e = op.fromCentre, plane = op.plane, next = op.next;
        for (int i = 0, end = op.tile.count; i < end; i += LANES) {
            FloatVector x = fromArray(FLOATS, next[0], i),
                    y = fromArray(FLOATS, next[1], i),
                    z = fromArray(FLOATS, next[2], i);
            FloatVector nx = fromArray(FLOATS, plane[0], i),
                    ny = fromArray(FLOATS, plane[1], i),
                    nz = fromArray(FLOATS, plane[2], i);
            FloatVector gap = fromArray(FLOATS, next[3], i)
                    .add(x.mul(fromArray(FLOATS, e[0], i))
                            .add(y.mul(fromArray(FLOATS, e[1], i)))
                            .add(z.mul(fromArray(FLOATS, e[2], i))));
            VectorMask<Float> isCorner = gap.lt(fromArray(FLOATS, plane[3], i))
                    .and(x.mul(nx).add(y.mul(ny)).add(z.mul(nz)).compare(GT, Avoid.FACING));
            x = x.add(nx);
            y = y.add(ny);
            z = z.add(nz);
            FloatVector len2 = x.mul(x).add(y.mul(y)).add(z.mul(z));
            FloatVector scale = broadcast(FLOATS, 1f).div(len2.sqrt()).blend(0f, len2.compare(LE, Float.MIN_NORMAL));
            nx.blend(x.mul(scale), isCorner).intoArray(plane[0], i);
            ny.blend(y.mul(scale), isCorner).intoArray(plane[1], i);
            nz.blend(z.mul(scale), isCorner).intoArray(plane[2], i);
        }
    }

    /** Finds the way to turn, and how hard. */
    private static void aim(Avoid op) {
        float[][] v = op.tile.velocity, before = op.unforced, plane = op.plane;
        float perRadius = 1 / op.radius;
        for (int i = 0, end = op.tile.count; i < end; i += LANES) {
            FloatVector vx = fromArray(FLOATS, v[0], i),
                    vy = fromArray(FLOATS, v[1], i),
                    vz = fromArray(FLOATS, v[2], i);
            FloatVector nx = fromArray(FLOATS, plane[0], i),
                    ny = fromArray(FLOATS, plane[1], i),
                    nz = fromArray(FLOATS, plane[2], i);
            FloatVector len2 = vx.mul(vx).add(vy.mul(vy)).add(vz.mul(vz));
            FloatVector scale = broadcast(FLOATS, 1f).div(len2.sqrt()).blend(0f, len2.compare(LE, Float.MIN_NORMAL));
            FloatVector leaving = vx.mul(nx).add(vy.mul(ny)).add(vz.mul(nz)), cosine = leaving.mul(scale);
            nx.sub(vx.mul(scale).mul(cosine)).intoArray(op.side[0], i);
            ny.sub(vy.mul(scale).mul(cosine)).intoArray(op.side[1], i);
            nz.sub(vz.mul(scale).mul(cosine)).intoArray(op.side[2], i);
            FloatVector share = fromArray(FLOATS, plane[3], i).mul(perRadius);
            FloatVector depth =
                    broadcast(FLOATS, Avoid.MARGIN).sub(share).mul(2f).sub(cosine.mul(1.5f));
            FloatVector away = depth.min(1f).max(0f).mul(op.impulse).min(leaving.neg());
            FloatVector press = fromArray(FLOATS, before[0], i)
                    .sub(vx)
                    .mul(nx)
                    .add(fromArray(FLOATS, before[1], i).sub(vy).mul(ny))
                    .add(fromArray(FLOATS, before[2], i).sub(vz).mul(nz));
            FloatVector hug = press.mul(Avoid.HUG).min(op.impulse).min(leaving).max(0f);
            hug.neg().blend(away, leaving.lt(0f)).intoArray(op.side[3], i);
        }
    }

    private static void turn(Avoid op) {
        float[][] v = op.tile.velocity, plane = op.plane, side = op.side;
        float perRadius = 1 / op.radius;
        for (int i = 0, end = op.tile.count; i < end; i += LANES) {
            FloatVector x = fromArray(FLOATS, side[0], i),
                    y = fromArray(FLOATS, side[1], i),
                    z = fromArray(FLOATS, side[2], i);
            FloatVector nx = fromArray(FLOATS, plane[0], i),
                    ny = fromArray(FLOATS, plane[1], i),
                    nz = fromArray(FLOATS, plane[2], i);
            VectorMask<Float> headOn = x.mul(x).add(y.mul(y)).add(z.mul(z)).compare(LE, Avoid.HEAD_ON);
            VectorMask<Float> isDeep = ny.abs().lt(nz.abs());
            x = x.blend(ny.neg().blend(nz, isDeep), headOn);
            y = y.blend(nx.blend(0f, isDeep), headOn);
            z = z.blend(FloatVector.zero(FLOATS).blend(nx.neg(), isDeep), headOn);
            FloatVector len2 = x.mul(x).add(y.mul(y)).add(z.mul(z)), turn = fromArray(FLOATS, side[3], i);
            FloatVector across = broadcast(FLOATS, 1f).div(len2.sqrt()).blend(0f, len2.compare(LE, Float.MIN_NORMAL));
            FloatVector gap = fromArray(FLOATS, plane[3], i), share = gap.mul(perRadius);
            VectorMask<Float> steers = gap.compare(GT, 0f).and(gap.lt(op.radius));
            FloatVector push = broadcast(FLOATS, 1f)
                    .sub(share.mul(1 / Avoid.MARGIN))
                    .max(0f)
                    .mul(op.impulse);
            fromArray(FLOATS, v[0], i)
                    .add(x.mul(across).mul(turn).add(nx.mul(push)), steers)
                    .intoArray(v[0], i);
            fromArray(FLOATS, v[1], i)
                    .add(y.mul(across).mul(turn).add(ny.mul(push)), steers)
                    .intoArray(v[1], i);
            fromArray(FLOATS, v[2], i)
                    .add(z.mul(across).mul(turn).add(nz.mul(push)), steers)
                    .intoArray(v[2], i);
        }
    }
}
