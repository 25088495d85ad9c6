package io.github.boids4j.vector;

import static io.github.boids4j.vector.lanes.Lanes.FLOATS;
import static io.github.boids4j.vector.lanes.Lanes.INTS;
import static io.github.boids4j.vector.lanes.Lanes.LANES;
import static io.github.boids4j.vector.lanes.Lanes.ORDER;
import static io.github.boids4j.vector.lanes.Stored.end;
import static io.github.boids4j.vector.lanes.Stored.headings;
import static io.github.boids4j.vector.lanes.Stored.positions;
import static io.github.boids4j.vector.transpose.Fields.ACTOR_X;
import static io.github.boids4j.vector.transpose.Fields.ACTOR_Y;
import static io.github.boids4j.vector.transpose.Fields.ACTOR_Z;
import static io.github.boids4j.vector.transpose.Fields.ALIGNMENT_SCALE;
import static io.github.boids4j.vector.transpose.Fields.ALIGNMENT_X;
import static io.github.boids4j.vector.transpose.Fields.ALIGNMENT_Y;
import static io.github.boids4j.vector.transpose.Fields.ALIGNMENT_Z;
import static io.github.boids4j.vector.transpose.Fields.CHOICE;
import static io.github.boids4j.vector.transpose.Fields.COUNT;
import static io.github.boids4j.vector.transpose.Fields.HEADING_X;
import static io.github.boids4j.vector.transpose.Fields.HEADING_Y;
import static io.github.boids4j.vector.transpose.Fields.HEADING_Z;
import static io.github.boids4j.vector.transpose.Fields.POSITION_X;
import static io.github.boids4j.vector.transpose.Fields.POSITION_Y;
import static io.github.boids4j.vector.transpose.Fields.POSITION_Z;
import static io.github.boids4j.vector.transpose.Fields.SEEK_SCALE;
import static io.github.boids4j.vector.transpose.Fields.SEPARATION_SCALE;
import static io.github.boids4j.vector.transpose.Fields.SEPARATION_X;
import static io.github.boids4j.vector.transpose.Fields.SEPARATION_Y;
import static io.github.boids4j.vector.transpose.Fields.SEPARATION_Z;
import static io.github.boids4j.vector.transpose.Fields.WANT_SCALE;
import static io.github.boids4j.vector.transpose.Fields.WANT_X;
import static io.github.boids4j.vector.transpose.Fields.WANT_Y;
import static io.github.boids4j.vector.transpose.Fields.WANT_Z;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;
import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.FloatVector.fromMemorySegment;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LE;

import io.github.boids4j.engine.kernel.Kernels;
import io.github.boids4j.engine.kernel.Points;
import io.github.boids4j.engine.kernel.Tile;
import io.github.boids4j.engine.schooling.ChooseActors;
import io.github.boids4j.engine.schooling.SchoolRules;
import io.github.boids4j.engine.schooling.SteerSchool;
import io.github.boids4j.internal.geometry.Space;
import io.github.boids4j.vector.transpose.Butterflies;
import io.github.boids4j.vector.transpose.Fields;
import io.github.boids4j.vector.transpose.Zips;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;

/**
 * The schooling model's steer. Its loops end just after a division, since work that waits for one fills the CPU's
 * queue and starves the divider.
 */
final class SchoolVectors {

    private SchoolVectors() {}

    static Kernels addTo(Kernels kernels) {
        return kernels.with(ChooseActors.OP, SchoolVectors::choose)
                .with(
                        SteerSchool.OP,
                        LANES > 8 ? Zips::unpack : Butterflies::unpack,
                        SchoolVectors::findActors,
                        SchoolVectors::findImages,
                        SchoolVectors::measureRules,
                        SchoolVectors::want,
                        SchoolVectors::turn);
    }

    private static void choose(ChooseActors op) {
        SchoolRules rules = op.rules;
        Arrays.fill(op.choice, 0, op.tile.paddedCount(), rules.obstacles);
        chooseNearest(op, rules.obstacles, rules.actors.count, Float.POSITIVE_INFINITY);
        chooseNearest(op, 0, rules.obstacles, rules.aversion);
    }

    /** Replaces the choice by the nearest of a range of actors, where that is within the distance. */
    private static void chooseNearest(ChooseActors op, int from, int to, float within) {
        Tile tile = op.tile;
        float[][] actors = op.rules.actors.position;
        float[] least = op.least;
        Space space = tile.space;
        int[] choices = op.choice;
        Arrays.fill(least, 0, tile.paddedCount(), Float.POSITIVE_INFINITY);
        for (int actor = from; actor < to; actor++) {
            for (int i = 0, end = end(tile); i < end; i += LANES) {
                FloatVector x = fromArray(FLOATS, tile.position[0], i).sub(actors[0][actor]);
                FloatVector y = fromArray(FLOATS, tile.position[1], i).sub(actors[1][actor]);
                FloatVector z = fromArray(FLOATS, tile.position[2], i).sub(actors[2][actor]);
                x = x.sub(space.size[0], x.compare(GT, space.half[0])).add(space.size[0], x.lt(-space.half[0]));
                y = y.sub(space.size[1], y.compare(GT, space.half[1])).add(space.size[1], y.lt(-space.half[1]));
                z = z.sub(space.size[2], z.compare(GT, space.half[2])).add(space.size[2], z.lt(-space.half[2]));
                FloatVector distance2 = x.mul(x).add(y.mul(y)).add(z.mul(z)), best = fromArray(FLOATS, least, i);
                VectorMask<Float> nearer =
                        distance2.lt(best).and(distance2.sqrt().lt(within));
                best.blend(distance2, nearer).intoArray(least, i);
                IntVector.fromArray(INTS, choices, i)
                        .blend(actor, nearer.cast(INTS))
                        .intoArray(choices, i);
            }
        }
    }

    /** Looks up each boid's target or obstacle: by a shuffle, if they all fit in one vector. */
    private static void findActors(SteerSchool op) {
        Tile tile = op.tile;
        Points actors = op.rules.actors;
        MemorySegment fields = Fields.of(op);
        if (actors.count >= LANES) {
            for (int i = 0, end = Math.ceilDiv(tile.count, LANES) * LANES; i < end; i++) {
                int choice = fields.get(JAVA_INT_UNALIGNED, CHOICE + 4L * i);
                fields.set(JAVA_FLOAT_UNALIGNED, ACTOR_X + 4L * i, actors.position[0][choice]);
                fields.set(JAVA_FLOAT_UNALIGNED, ACTOR_Y + 4L * i, actors.position[1][choice]);
                fields.set(JAVA_FLOAT_UNALIGNED, ACTOR_Z + 4L * i, actors.position[2][choice]);
            }
            return;
        }
        IntVector xs = (IntVector) fromArray(FLOATS, actors.position[0], 0).reinterpretShape(INTS, 0);
        IntVector ys = (IntVector) fromArray(FLOATS, actors.position[1], 0).reinterpretShape(INTS, 0);
        IntVector zs = (IntVector) fromArray(FLOATS, actors.position[2], 0).reinterpretShape(INTS, 0);
        for (int i = 0, end = end(tile); i < end; i += LANES) {
            IntVector choice = IntVector.fromMemorySegment(INTS, fields, CHOICE + 4L * i, ORDER);
            choice.selectFrom(xs).intoMemorySegment(fields, ACTOR_X + 4L * i, ORDER);
            choice.selectFrom(ys).intoMemorySegment(fields, ACTOR_Y + 4L * i, ORDER);
            choice.selectFrom(zs).intoMemorySegment(fields, ACTOR_Z + 4L * i, ORDER);
        }
    }

    /** Moves each boid's actor to its own side of the seams. */
    private static void findImages(SteerSchool op) {
        Tile tile = op.tile;
        Space space = tile.space;
        MemorySegment fields = Fields.of(op);
        for (int axis = 0; axis < tile.dimensions; axis++) {
            MemorySegment positions = tile.columns.positions(axis);
            long at = tile.offset(), column = ACTOR_X + axis * SteerSchool.COLUMN_BYTES;
            for (int i = 0, end = space.wraps(axis) ? tile.count : 0; i < end; i += LANES) {
                FloatVector actor = fromMemorySegment(FLOATS, fields, column + 4L * i, ORDER);
                FloatVector d = actor.sub(fromMemorySegment(FLOATS, positions, at + 4L * i, ORDER));
                actor.sub(space.size[axis], d.compare(GT, space.half[axis]))
                        .add(space.size[axis], d.lt(-space.half[axis]))
                        .intoMemorySegment(fields, column + 4L * i, ORDER);
            }
        }
    }

    /** Finds the three rules' vectors, and their scales. */
    private static void measureRules(SteerSchool op) {
        Tile tile = op.tile;
        MemorySegment xs = positions(tile, 0), ys = positions(tile, 1), zs = positions(tile, 2);
        MemorySegment hxs = headings(tile, 0), hys = headings(tile, 1), hzs = headings(tile, 2);
        MemorySegment fields = Fields.of(op);
        FloatVector one = broadcast(FLOATS, 1f);
        for (int i = 0, end = end(tile); i < end; i += LANES) {
            FloatVector ax = fromMemorySegment(FLOATS, fields, HEADING_X + 4L * i, ORDER)
                    .sub(fromMemorySegment(FLOATS, hxs, 4L * i, ORDER));
            FloatVector ay = fromMemorySegment(FLOATS, fields, HEADING_Y + 4L * i, ORDER)
                    .sub(fromMemorySegment(FLOATS, hys, 4L * i, ORDER));
            FloatVector az = fromMemorySegment(FLOATS, fields, HEADING_Z + 4L * i, ORDER)
                    .sub(fromMemorySegment(FLOATS, hzs, 4L * i, ORDER));
            FloatVector alignment2 = ax.mul(ax).add(ay.mul(ay)).add(az.mul(az));

            FloatVector x = fromMemorySegment(FLOATS, xs, 4L * i, ORDER);
            FloatVector y = fromMemorySegment(FLOATS, ys, 4L * i, ORDER);
            FloatVector z = fromMemorySegment(FLOATS, zs, 4L * i, ORDER);
            FloatVector n = fromMemorySegment(FLOATS, fields, COUNT + 4L * i, ORDER);
            FloatVector sx = x.mul(n).sub(fromMemorySegment(FLOATS, fields, POSITION_X + 4L * i, ORDER));
            FloatVector sy = y.mul(n).sub(fromMemorySegment(FLOATS, fields, POSITION_Y + 4L * i, ORDER));
            FloatVector sz = z.mul(n).sub(fromMemorySegment(FLOATS, fields, POSITION_Z + 4L * i, ORDER));
            FloatVector separation2 = sx.mul(sx).add(sy.mul(sy)).add(sz.mul(sz));

            FloatVector tx =
                    fromMemorySegment(FLOATS, fields, ACTOR_X + 4L * i, ORDER).sub(x);
            FloatVector ty =
                    fromMemorySegment(FLOATS, fields, ACTOR_Y + 4L * i, ORDER).sub(y);
            FloatVector tz =
                    fromMemorySegment(FLOATS, fields, ACTOR_Z + 4L * i, ORDER).sub(z);
            FloatVector seek2 = tx.mul(tx).add(ty.mul(ty)).add(tz.mul(tz));

            ax.intoMemorySegment(fields, ALIGNMENT_X + 4L * i, ORDER);
            ay.intoMemorySegment(fields, ALIGNMENT_Y + 4L * i, ORDER);
            az.intoMemorySegment(fields, ALIGNMENT_Z + 4L * i, ORDER);
            sx.intoMemorySegment(fields, SEPARATION_X + 4L * i, ORDER);
            sy.intoMemorySegment(fields, SEPARATION_Y + 4L * i, ORDER);
            sz.intoMemorySegment(fields, SEPARATION_Z + 4L * i, ORDER);
            one.div(alignment2.sqrt())
                    .blend(0f, alignment2.compare(LE, Float.MIN_NORMAL))
                    .intoMemorySegment(fields, ALIGNMENT_SCALE + 4L * i, ORDER);
            one.div(separation2.sqrt())
                    .blend(0f, separation2.compare(LE, Float.MIN_NORMAL))
                    .intoMemorySegment(fields, SEPARATION_SCALE + 4L * i, ORDER);
            one.div(seek2.sqrt())
                    .blend(0f, seek2.compare(LE, Float.MIN_NORMAL))
                    .intoMemorySegment(fields, SEEK_SCALE + 4L * i, ORDER);
        }
    }

    /** Weighs the rules. A boid that flees wants the way to the rim around its obstacle instead. */
    private static void want(SteerSchool op) {
        Tile tile = op.tile;
        SchoolRules rules = op.rules;
        MemorySegment xs = positions(tile, 0), ys = positions(tile, 1), zs = positions(tile, 2);
        MemorySegment fields = Fields.of(op);
        FloatVector one = broadcast(FLOATS, 1f);
        for (int i = 0, end = end(tile); i < end; i += LANES) {
            FloatVector alignment = fromMemorySegment(FLOATS, fields, ALIGNMENT_SCALE + 4L * i, ORDER);
            FloatVector separation = fromMemorySegment(FLOATS, fields, SEPARATION_SCALE + 4L * i, ORDER);
            FloatVector seek = fromMemorySegment(FLOATS, fields, SEEK_SCALE + 4L * i, ORDER);
            FloatVector aligning = fromArray(FLOATS, op.aligning, i).mul(rules.alignment);
            FloatVector separating = fromArray(FLOATS, op.separating, i).mul(rules.separation);
            FloatVector seeking = fromArray(FLOATS, op.seeking, i).mul(rules.seek);

            FloatVector x = fromMemorySegment(FLOATS, xs, 4L * i, ORDER);
            FloatVector actorX = fromMemorySegment(FLOATS, fields, ACTOR_X + 4L * i, ORDER),
                    tx = actorX.sub(x).mul(seek);
            FloatVector ax = fromMemorySegment(FLOATS, fields, ALIGNMENT_X + 4L * i, ORDER)
                    .mul(alignment);
            FloatVector sx = fromMemorySegment(FLOATS, fields, SEPARATION_X + 4L * i, ORDER)
                    .mul(separation);
            FloatVector wx = ax.mul(aligning).add(sx.mul(separating)).add(tx.mul(seeking));
            FloatVector fleeX = actorX.sub(tx.mul(rules.aversion)).sub(x);

            FloatVector y = fromMemorySegment(FLOATS, ys, 4L * i, ORDER);
            FloatVector actorY = fromMemorySegment(FLOATS, fields, ACTOR_Y + 4L * i, ORDER),
                    ty = actorY.sub(y).mul(seek);
            FloatVector ay = fromMemorySegment(FLOATS, fields, ALIGNMENT_Y + 4L * i, ORDER)
                    .mul(alignment);
            FloatVector sy = fromMemorySegment(FLOATS, fields, SEPARATION_Y + 4L * i, ORDER)
                    .mul(separation);
            FloatVector wy = ay.mul(aligning).add(sy.mul(separating)).add(ty.mul(seeking));
            FloatVector fleeY = actorY.sub(ty.mul(rules.aversion)).sub(y);

            FloatVector z = fromMemorySegment(FLOATS, zs, 4L * i, ORDER);
            FloatVector actorZ = fromMemorySegment(FLOATS, fields, ACTOR_Z + 4L * i, ORDER),
                    tz = actorZ.sub(z).mul(seek);
            FloatVector az = fromMemorySegment(FLOATS, fields, ALIGNMENT_Z + 4L * i, ORDER)
                    .mul(alignment);
            FloatVector sz = fromMemorySegment(FLOATS, fields, SEPARATION_Z + 4L * i, ORDER)
                    .mul(separation);
            FloatVector wz = az.mul(aligning).add(sz.mul(separating)).add(tz.mul(seeking));
            FloatVector fleeZ = actorZ.sub(tz.mul(rules.aversion)).sub(z);

            IntVector choice = IntVector.fromMemorySegment(INTS, fields, CHOICE + 4L * i, ORDER);
            VectorMask<Float> flees = choice.lt(rules.obstacles).cast(FLOATS);
            FloatVector want2 = wx.mul(wx).add(wy.mul(wy)).add(wz.mul(wz));
            FloatVector scale = one.div(want2.sqrt())
                    .blend(0f, want2.compare(LE, Float.MIN_NORMAL))
                    .blend(rules.fleeScale, flees);
            wx = wx.blend(fleeX, flees);
            wy = wy.blend(fleeY, flees);
            wz = wz.blend(fleeZ, flees);
            wx.intoMemorySegment(fields, WANT_X + 4L * i, ORDER);
            wy.intoMemorySegment(fields, WANT_Y + 4L * i, ORDER);
            wz.intoMemorySegment(fields, WANT_Z + 4L * i, ORDER);
            scale.intoMemorySegment(fields, WANT_SCALE + 4L * i, ORDER);
        }
    }

    private static void turn(SteerSchool op) {
        Tile tile = op.tile;
        MemorySegment hxs = headings(tile, 0), hys = headings(tile, 1), hzs = headings(tile, 2);
        MemorySegment fields = Fields.of(op);
        float[][] turned = tile.velocity;
        float rate = op.rules.rate;
        for (int i = 0, end = end(tile); i < end; i += LANES) {
            FloatVector scale = fromMemorySegment(FLOATS, fields, WANT_SCALE + 4L * i, ORDER);
            FloatVector x =
                    fromMemorySegment(FLOATS, fields, WANT_X + 4L * i, ORDER).mul(scale);
            FloatVector y =
                    fromMemorySegment(FLOATS, fields, WANT_Y + 4L * i, ORDER).mul(scale);
            FloatVector z =
                    fromMemorySegment(FLOATS, fields, WANT_Z + 4L * i, ORDER).mul(scale);
            FloatVector hx = fromMemorySegment(FLOATS, hxs, 4L * i, ORDER);
            FloatVector hy = fromMemorySegment(FLOATS, hys, 4L * i, ORDER);
            FloatVector hz = fromMemorySegment(FLOATS, hzs, 4L * i, ORDER);
            hx.add(x.sub(hx).mul(rate)).intoArray(turned[0], i);
            hy.add(y.sub(hy).mul(rate)).intoArray(turned[1], i);
            hz.add(z.sub(hz).mul(rate)).intoArray(turned[2], i);
        }
    }
}
