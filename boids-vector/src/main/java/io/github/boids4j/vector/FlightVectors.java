package io.github.boids4j.vector;

import static io.github.boids4j.vector.lanes.Lanes.FLOATS;
import static io.github.boids4j.vector.lanes.Lanes.LANES;
import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LE;

import io.github.boids4j.engine.kernel.Kernels;
import io.github.boids4j.engine.motion.LimitFlight;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;

/** The limits on turning and climbing. */
final class FlightVectors {

    private FlightVectors() {}

    static Kernels addTo(Kernels kernels) {
        return kernels.with(LimitFlight.OP, FlightVectors::limitTurns, FlightVectors::limitAwkward);
    }

    private static void limitTurns(LimitFlight op) {
        float[][] u = op.before, v = op.tile.velocity;
        float cosine = LimitFlight.cosine(op.chord2), sine = LimitFlight.sine(op.chord2);
        FloatVector one = broadcast(FLOATS, 1f);
        op.awkward.clear();
        for (int i = 0, end = op.tile.count; i < end; i += LANES) {
            FloatVector ox = fromArray(FLOATS, u[0], i),
                    oy = fromArray(FLOATS, u[1], i),
                    oz = fromArray(FLOATS, u[2], i);
            FloatVector vx = fromArray(FLOATS, v[0], i),
                    vy = fromArray(FLOATS, v[1], i),
                    vz = fromArray(FLOATS, v[2], i);
            FloatVector old2 = ox.mul(ox).add(oy.mul(oy)).add(oz.mul(oz));
            FloatVector speed2 = vx.mul(vx).add(vy.mul(vy)).add(vz.mul(vz)), speed = speed2.sqrt();
            FloatVector perOld = one.div(old2.sqrt()), perSpeed = one.div(speed);
            ox = ox.mul(perOld);
            oy = oy.mul(perOld);
            oz = oz.mul(perOld);
            FloatVector nx = vx.mul(perSpeed), ny = vy.mul(perSpeed), nz = vz.mul(perSpeed);
            FloatVector dx = nx.sub(ox), dy = ny.sub(oy), dz = nz.sub(oz);
            VectorMask<Float> turns = dx.mul(dx).add(dy.mul(dy)).add(dz.mul(dz)).compare(GT, op.chord2);
            FloatVector along = nx.mul(ox).add(ny.mul(oy)).add(nz.mul(oz));
            FloatVector ex = nx.sub(ox.mul(along)), ey = ny.sub(oy.mul(along)), ez = nz.sub(oz.mul(along));
            FloatVector across2 = ex.mul(ex).add(ey.mul(ey)).add(ez.mul(ez));
            FloatVector across = one.div(across2.sqrt()).mul(sine);
            FloatVector y = oy.mul(cosine).add(ey.mul(across));
            VectorMask<Float> awkward = ny.blend(y, turns)
                    .abs()
                    .compare(GT, op.steepest)
                    .or(turns.and(across2.compare(LE, LimitFlight.REVERSED)))
                    .or(old2.compare(LE, Float.MIN_NORMAL))
                    .or(speed2.compare(LE, Float.MIN_NORMAL))
                    .or(speed2.compare(GT, Float.MAX_VALUE));
            VectorMask<Float> plain = turns.andNot(awkward);
            vx.blend(ox.mul(cosine).add(ex.mul(across)).mul(speed), plain).intoArray(v[0], i);
            vy.blend(y.mul(speed), plain).intoArray(v[1], i);
            vz.blend(oz.mul(cosine).add(ez.mul(across)).mul(speed), plain).intoArray(v[2], i);
            op.awkward.words[i >> 6] |= awkward.toLong() << i;
        }
    }

    private static void limitAwkward(LimitFlight op) {
        for (int i = op.awkward.next(0, op.tile.count); i >= 0; i = op.awkward.next(i + 1, op.tile.count)) {
            op.limit(i);
        }
    }
}
