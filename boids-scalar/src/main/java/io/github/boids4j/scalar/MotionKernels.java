package io.github.boids4j.scalar;

import static io.github.boids4j.internal.math.Floats.len2;
import static io.github.boids4j.internal.math.Floats.sqrt;
import static io.github.boids4j.internal.math.Floats.unitScaleFor;
import static java.lang.Float.floatToRawIntBits;
import static java.lang.Float.intBitsToFloat;

import io.github.boids4j.engine.flocking.Limit;
import io.github.boids4j.engine.kernel.Kernels;
import io.github.boids4j.engine.kernel.Tile;
import io.github.boids4j.engine.motion.Accelerate;
import io.github.boids4j.engine.motion.LimitFlight;
import io.github.boids4j.engine.motion.Move;
import io.github.boids4j.engine.motion.Swerve;
import io.github.boids4j.engine.motion.TurnAtEdges;
import io.github.boids4j.engine.schooling.Scale;
import io.github.boids4j.internal.geometry.Edge;
import io.github.boids4j.internal.geometry.Space;

/** From an acceleration to a new position, for both models. */
final class MotionKernels {
    private MotionKernels() {}

    static Kernels addTo(Kernels kernels) {
        return kernels.with(Scale.OP, MotionKernels::scale)
                .with(Limit.ACCELERATION, MotionKernels::limitAcceleration)
                .with(TurnAtEdges.OP, MotionKernels::turnAtEdges)
                .with(Accelerate.OP, MotionKernels::accelerate)
                .with(Swerve.OP, MotionKernels::swerve)
                .with(Limit.SPEED, MotionKernels::limitSpeed)
                .with(LimitFlight.OP, MotionKernels::limitFlight)
                .with(Move.BY_VELOCITY, MotionKernels::move)
                .with(Move.BY_HEADING, MotionKernels::setLengths, MotionKernels::move);
    }

    private static void scale(Scale op) {
        float factor = op.factor;
        for (int axis = 0; axis < op.tile.dimensions; axis++) {
            float[] v = op.vectors[axis];
            for (int i = 0, end = op.tile.count; i < end; i++) {
                v[i] *= factor;
            }
        }
    }

    private static void limitAcceleration(Limit op) {
        float[][] a = op.tile.acceleration;
        for (int i = 0, end = op.tile.count; i < end; i++) {
            float length = sqrt(len2(a[0][i], a[1][i], a[2][i]));
            if (length > op.max) {
                for (float[] axis : a) {
                    axis[i] *= op.max / length;
                }
            }
        }
    }

    private static void turnAtEdges(TurnAtEdges op) {
        Space space = op.tile.space;
        for (int axis = 0; axis < space.dimensions; axis++) {
            if (space.edge[axis] == Edge.TURN) {
                float[] p = op.tile.position[axis], turned = op.turned[axis];
                float low = space.min[axis] + space.margin, high = space.max[axis] - space.margin;
                for (int i = 0, end = op.tile.count; i < end; i++) {
                    if (p[i] < low) {
                        turned[i] += op.amount;
                    }
                    if (p[i] > high) {
                        turned[i] -= op.amount;
                    }
                }
            }
        }
    }

    private static void accelerate(Accelerate op) {
        Tile tile = op.tile;
        for (int axis = 0; axis < tile.dimensions; axis++) {
            addScaled(tile.velocity[axis], tile.acceleration[axis], op.dt, tile.velocity[axis], tile.count);
        }
    }

    private static void swerve(Swerve op) {
        Tile tile = op.tile;
        float[] ux = tile.unsteered[0], uy = tile.unsteered[1], uz = tile.unsteered[2];
        float[] vx = tile.velocity[0], vy = tile.velocity[1], vz = tile.velocity[2];
        float floor = op.floor;
        for (int i = 0, end = tile.count; i < end; i++) {
            float speed2 = len2(ux[i], uy[i], uz[i]), speed = sqrt(speed2), tiny = speed * 0x1p-20f;
            float t = (vx[i] * ux[i] + vy[i] * uy[i] + vz[i] * uz[i]) / speed2;
            float ex = vx[i] - ux[i] * t, ey = vy[i] - uy[i] * t, ez = vz[i] - uz[i] * t;
            float across = sqrt(len2(ex, ey, ez)), lost = Math.min(speed, floor * op.scales[i]) - t * speed;
            if (lost > across && t > 0 && lost > tiny) {
                float gain = across > tiny ? lost / across : 0;
                vx[i] = ux[i] * t + ex * gain;
                vy[i] = uy[i] * t + ey * gain;
                vz[i] = uz[i] * t + ez * gain;
                if (across <= tiny) {
                    op.lost[i] = lost;
                    op.headOn.add(i, 1);
                }
            }
        }
    }

    private static void limitSpeed(Limit op) {
        float[] vx = op.tile.velocity[0], vy = op.tile.velocity[1], vz = op.tile.velocity[2];
        float[] scales = op.scales;
        for (int i = 0, end = op.tile.count; i < end; i++) {
            float speed2 = len2(vx[i], vy[i], vz[i]);
            if (speed2 <= Float.MIN_NORMAL) {
                op.atRest.add(i, 1);
                continue;
            }
            // Speeds have the order of their bits, which clamp without a branch. Within the limits the scale is 1.
            int min = floatToRawIntBits(op.min * scales[i]), max = floatToRawIntBits(op.max * scales[i]);
            float speed = sqrt(speed2);
            float scale = intBitsToFloat(Math.max(min, Math.min(max, floatToRawIntBits(speed)))) / speed;
            vx[i] *= scale;
            vy[i] *= scale;
            vz[i] *= scale;
        }
    }

    private static void limitFlight(LimitFlight op) {
        for (int i = 0; i < op.tile.count; i++) {
            op.limit(i);
        }
    }

    private static void setLengths(Move op) {
        op.tile.loadPositions();
        float[] xs = op.tile.velocity[0], ys = op.tile.velocity[1], zs = op.tile.velocity[2], lengths = op.lengths;
        for (int i = 0, end = op.tile.count; i < end; i++) {
            float x = xs[i], y = ys[i], z = zs[i], scale = unitScaleFor(len2(x, y, z)) * lengths[i];
            xs[i] = x * scale;
            ys[i] = y * scale;
            zs[i] = z * scale;
        }
    }

    private static void move(Move op) {
        Tile tile = op.tile;
        float[] p = op.lane;
        for (int axis = 0; axis < tile.dimensions; axis++) {
            addScaled(tile.position[axis], tile.velocity[axis], op.factor, p, tile.count);
            tile.store(p, tile.columns.positions(axis));
            tile.store(tile.velocity[axis], tile.columns.velocities(axis));
            if (tile.space.edge[axis] != Edge.OPEN && tile.space.edge[axis] != Edge.TURN) {
                op.outside.clear();
                markOutside(p, tile.count, tile.space.min[axis], tile.space.max[axis], op.outside.words);
                op.meetEdges(axis);
            }
        }
    }

    /** A loop of its own, since a call in it would push its values out of the registers. */
    private static void markOutside(float[] p, int count, float min, float max, long[] words) {
        for (int i = 0; i < count; i++) {
            if (p[i] < min || p[i] >= max) {
                words[i >> 6] |= 1L << i;
            }
        }
    }

    static void addScaled(float[] start, float[] rate, float factor, float[] into, int count) {
        for (int i = 0; i < count; i++) {
            into[i] = start[i] + rate[i] * factor;
        }
    }
}
