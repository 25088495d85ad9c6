package io.github.boids4j.vector;

import static io.github.boids4j.internal.math.Floats.len2;
import static io.github.boids4j.vector.lanes.Lanes.FLOATS;
import static io.github.boids4j.vector.lanes.Lanes.LANES;
import static io.github.boids4j.vector.lanes.Lanes.ORDER;
import static io.github.boids4j.vector.lanes.Stored.end;
import static io.github.boids4j.vector.lanes.Stored.headings;
import static io.github.boids4j.vector.lanes.Stored.orElse;
import static io.github.boids4j.vector.lanes.Stored.positions;
import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.FloatVector.fromMemorySegment;
import static jdk.incubator.vector.VectorOperators.GE;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LE;

import io.github.boids4j.engine.flocking.Limit;
import io.github.boids4j.engine.kernel.Kernels;
import io.github.boids4j.engine.kernel.Tile;
import io.github.boids4j.engine.motion.Accelerate;
import io.github.boids4j.engine.motion.Move;
import io.github.boids4j.engine.motion.Swerve;
import io.github.boids4j.engine.motion.TurnAtEdges;
import io.github.boids4j.engine.schooling.Scale;
import io.github.boids4j.internal.geometry.Edge;
import io.github.boids4j.internal.geometry.Space;
import java.lang.foreign.MemorySegment;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;

/** From an acceleration to a new position, for both models. */
final class MotionVectors {
    private MotionVectors() {}

    static Kernels addTo(Kernels kernels) {
        return kernels.with(Scale.OP, MotionVectors::scale)
                .with(Limit.ACCELERATION, MotionVectors::limitAcceleration)
                .with(TurnAtEdges.OP, MotionVectors::turnAtEdges)
                .with(Accelerate.OP, MotionVectors::accelerate)
                .with(Swerve.OP, MotionVectors::swerve)
                .with(Limit.SPEED, MotionVectors::limitSpeed)
                .with(Move.BY_VELOCITY, MotionVectors::move, MotionVectors::meetEdges)
                .with(Move.BY_HEADING, MotionVectors::moveByHeading, MotionVectors::meetEdges);
    }

    private static void scale(Scale op) {
        Tile tile = op.tile;
        for (int axis = 0; axis < tile.dimensions; axis++) {
            float[] v = op.vectors[axis];
            for (int i = 0, end = tile.count; i < end; i += LANES) {
                fromArray(FLOATS, v, i).mul(op.factor).intoArray(v, i);
            }
        }
    }

    private static void limitAcceleration(Limit op) {
        Tile tile = op.tile;
        float[] ax = tile.acceleration[0], ay = tile.acceleration[1], az = tile.acceleration[2];
        FloatVector max = broadcast(FLOATS, op.max);
        for (int i = 0, end = tile.count; i < end; i += LANES) {
            FloatVector x = fromArray(FLOATS, ax, i), y = fromArray(FLOATS, ay, i), z = fromArray(FLOATS, az, i);
            FloatVector length = x.mul(x).add(y.mul(y)).add(z.mul(z)).sqrt();
            FloatVector scale = max.div(length).blend(1f, length.compare(LE, max));
            x.mul(scale).intoArray(ax, i);
            y.mul(scale).intoArray(ay, i);
            z.mul(scale).intoArray(az, i);
        }
    }

    private static void turnAtEdges(TurnAtEdges op) {
        Tile tile = op.tile;
        Space space = tile.space;
        for (int axis = 0; axis < tile.dimensions; axis++) {
            if (space.edge[axis] == Edge.TURN) {
                float[] position = tile.position[axis], turned = op.turned[axis];
                float low = space.min[axis] + space.margin, high = space.max[axis] - space.margin;
                for (int i = 0, end = tile.count; i < end; i += LANES) {
                    FloatVector p = fromArray(FLOATS, position, i);
                    fromArray(FLOATS, turned, i)
                            .add(op.amount, p.lt(low))
                            .sub(op.amount, p.compare(GT, high))
                            .intoArray(turned, i);
                }
            }
        }
    }

    private static void accelerate(Accelerate op) {
        Tile tile = op.tile;
        for (int axis = 0; axis < tile.dimensions; axis++) {
            float[] v = tile.velocity[axis], a = tile.acceleration[axis];
            for (int i = 0, end = tile.count; i < end; i += LANES) {
                fromArray(FLOATS, v, i).add(fromArray(FLOATS, a, i).mul(op.dt)).intoArray(v, i);
            }
        }
    }

    private static void swerve(Swerve op) {
        Tile tile = op.tile;
        float[][] u = tile.unsteered, v = tile.velocity;

        for (int i = 0, end = tile.count; i < end; i += LANES) {
            FloatVector ux = fromArray(FLOATS, u[0], i),
                    uy = fromArray(FLOATS, u[1], i),
                    uz = fromArray(FLOATS, u[2], i);
            FloatVector vx = fromArray(FLOATS, v[0], i),
                    vy = fromArray(FLOATS, v[1], i),
                    vz = fromArray(FLOATS, v[2], i);
            FloatVector speed2 = ux.mul(ux).add(uy.mul(uy)).add(uz.mul(uz)), speed = speed2.sqrt();
            FloatVector t = vx.mul(ux).add(vy.mul(uy)).add(vz.mul(uz)).div(speed2), tiny = speed.mul(0x1p-20f);
            ux = ux.mul(t);
            uy = uy.mul(t);
            uz = uz.mul(t);
            FloatVector ex = vx.sub(ux), ey = vy.sub(uy), ez = vz.sub(uz);
            FloatVector across = ex.mul(ex).add(ey.mul(ey)).add(ez.mul(ez)).sqrt();
            FloatVector floor = fromArray(FLOATS, op.scales, i).mul(op.floor);
            FloatVector lost = speed.blend(floor, floor.lt(speed)).sub(t.mul(speed));
            VectorMask<Float> swerves = across.lt(lost).and(t.compare(GT, 0f)).and(tiny.lt(lost));
            VectorMask<Float> straight = across.compare(LE, tiny).and(swerves);
            FloatVector gain = lost.div(across).blend(0f, straight);
            vx.blend(ux.add(ex.mul(gain)), swerves).intoArray(v[0], i);
            vy.blend(uy.add(ey.mul(gain)), swerves).intoArray(v[1], i);
            vz.blend(uz.add(ez.mul(gain)), swerves).intoArray(v[2], i);
            lost.intoArray(op.lost, i);
            op.headOn.words[i >> 6] |= straight.toLong() << i;
        }
    }

    private static void limitSpeed(Limit op) {
        Tile tile = op.tile;
        float[] vx = tile.velocity[0], vy = tile.velocity[1], vz = tile.velocity[2];

        for (int i = 0, end = tile.count; i < end; i += LANES) {
            FloatVector own = fromArray(FLOATS, op.scales, i), min = own.mul(op.min), max = own.mul(op.max);
            FloatVector x = fromArray(FLOATS, vx, i), y = fromArray(FLOATS, vy, i), z = fromArray(FLOATS, vz, i);
            FloatVector speed2 = x.mul(x).add(y.mul(y)).add(z.mul(z));
            FloatVector speed = speed2.sqrt();
            VectorMask<Float> atRest = speed2.compare(LE, Float.MIN_NORMAL);
            // Within the limits this is a speed divided by itself, which is exactly 1.
            FloatVector scale = speed.blend(max, max.lt(speed))
                    .blend(min, speed.lt(min))
                    .div(speed)
                    .blend(1f, atRest);
            x.mul(scale).intoArray(vx, i);
            y.mul(scale).intoArray(vy, i);
            z.mul(scale).intoArray(vz, i);

            op.atRest.words[i >> 6] |= atRest.toLong() << i;
        }
    }

    private static void move(Move op) {
        Tile tile = op.tile;
        Space space = tile.space;
        for (int axis = 0; axis < tile.dimensions; axis++) {
            MemorySegment positions = tile.columns.positions(axis), velocities = tile.columns.velocities(axis);
            float[] position = tile.position[axis], velocity = tile.velocity[axis];
            long at = tile.offset();
            float min = space.floor[axis], max = space.ceiling[axis];
            for (int i = 0, end = tile.count; i < end; i += LANES) {
                FloatVector v = fromArray(FLOATS, velocity, i);
                FloatVector p = fromArray(FLOATS, position, i).add(v.mul(op.factor));
                v.intoMemorySegment(velocities, at + 4L * i, ORDER);
                p.blend(min, p.lt(min)).blend(max, p.compare(GT, max)).intoMemorySegment(positions, at + 4L * i, ORDER);
            }
        }
    }

    private static void moveByHeading(Move op) {
        Tile tile = op.tile;
        Space space = tile.space;
        float[][] turned = tile.velocity;
        float[] min = space.floor, max = space.ceiling;
        MemorySegment xs = positions(tile, 0), ys = positions(tile, 1), zs = orElse(tile, 2, op.discard());
        MemorySegment hxs = headings(tile, 0), hys = headings(tile, 1), hzs = orElse(tile, 5, op.discard());
        for (int i = 0, end = end(tile); i < end; i += LANES) {
            FloatVector hx = fromArray(FLOATS, turned[0], i),
                    hy = fromArray(FLOATS, turned[1], i),
                    hz = fromArray(FLOATS, turned[2], i);
            FloatVector len2 = hx.mul(hx).add(hy.mul(hy)).add(hz.mul(hz));
            FloatVector scale = broadcast(FLOATS, 1f)
                    .div(len2.sqrt())
                    .blend(0f, len2.compare(LE, Float.MIN_NORMAL))
                    .mul(fromArray(FLOATS, op.lengths, i));
            hx = hx.mul(scale);
            hy = hy.mul(scale);
            hz = hz.mul(scale);
            FloatVector x = fromMemorySegment(FLOATS, xs, 4L * i, ORDER).add(hx.mul(op.factor));
            FloatVector y = fromMemorySegment(FLOATS, ys, 4L * i, ORDER).add(hy.mul(op.factor));
            FloatVector z = fromMemorySegment(FLOATS, zs, 4L * i, ORDER).add(hz.mul(op.factor));
            x.blend(min[0], x.lt(min[0])).blend(max[0], x.compare(GT, max[0])).intoMemorySegment(xs, 4L * i, ORDER);
            y.blend(min[1], y.lt(min[1])).blend(max[1], y.compare(GT, max[1])).intoMemorySegment(ys, 4L * i, ORDER);
            z.blend(min[2], z.lt(min[2])).blend(max[2], z.compare(GT, max[2])).intoMemorySegment(zs, 4L * i, ORDER);
            hx.intoMemorySegment(hxs, 4L * i, ORDER);
            hy.intoMemorySegment(hys, 4L * i, ORDER);
            hz.intoMemorySegment(hzs, 4L * i, ORDER);
        }
    }

    /** Few boids have crossed an edge, so this only looks for them. */
    private static void meetEdges(Move op) {
        Tile tile = op.tile;
        for (int axis = 0; axis < tile.dimensions; axis++) {
            if (tile.space.edge[axis] == Edge.WRAP || tile.space.edge[axis] == Edge.BOUNCE) {
                op.outside.clear();
                findOutside(op, axis);
                op.meetEdges(axis);
            }
        }
    }

    private static void findOutside(Move op, int axis) {
        Tile tile = op.tile;
        MemorySegment positions = tile.columns.positions(axis);
        long at = tile.offset();
        float min = tile.space.min[axis], max = tile.space.max[axis];
        for (int i = 0, end = tile.count; i < end; i += LANES) {
            FloatVector p = fromMemorySegment(FLOATS, positions, at + 4L * i, ORDER);
            op.outside.words[i >> 6] |= p.lt(min).or(p.compare(GE, max)).toLong() << i;
        }
    }
}
