package io.github.boids4j.scalar;

import static io.github.boids4j.engine.motion.TileTraits.ONES;
import static io.github.boids4j.engine.schooling.Records.CHOICE;
import static io.github.boids4j.engine.schooling.Records.COUNT;
import static io.github.boids4j.engine.schooling.Records.HEADING;
import static io.github.boids4j.engine.schooling.Records.POSITION;
import static io.github.boids4j.engine.schooling.Records.get;
import static io.github.boids4j.internal.math.Floats.sqrt;
import static io.github.boids4j.internal.store.Segments.offHeap;

import io.github.boids4j.engine.kernel.Kernels;
import io.github.boids4j.engine.kernel.Points;
import io.github.boids4j.engine.kernel.Tile;
import io.github.boids4j.engine.schooling.ChooseActors;
import io.github.boids4j.engine.schooling.Records;
import io.github.boids4j.engine.schooling.SchoolRules;
import io.github.boids4j.engine.schooling.SteerSchool;
import java.lang.foreign.MemorySegment;

/** The schooling model's choice of actors, and its steer. */
final class SchoolKernels {
    private SchoolKernels() {}

    static Kernels addTo(Kernels kernels) {
        return kernels.with(ChooseActors.OP, SchoolKernels::choose)
                .with(
                        SteerSchool.OP,
                        SchoolKernels::alignAndSeparate,
                        SchoolKernels::seek,
                        SchoolKernels::want,
                        SchoolKernels::flee,
                        SchoolKernels::turn);
    }

    private static void choose(ChooseActors op) {
        Tile tile = op.tile;
        SchoolRules rules = op.rules;
        Points actors = rules.actors;
        for (int i = 0; i < tile.count; i++) {
            float x = tile.position[0][i], y = tile.position[1][i], z = tile.position[2][i];
            int obstacle = actors.nearest(tile.space, 0, rules.obstacles, x, y, z);
            boolean flees =
                    rules.obstacles > 0 && sqrt(actors.distance2(tile.space, obstacle, x, y, z)) < rules.aversion;
            op.choice[i] = flees ? obstacle : actors.nearest(tile.space, rules.obstacles, actors.count, x, y, z);
        }
    }

    private static void alignAndSeparate(SteerSchool op) {
        Tile tile = op.tile;
        MemorySegment totals = offHeap(op.totals);
        tile.load();
        float[] x = tile.position[0], y = tile.position[1], z = tile.position[2];
        float[] hx = tile.velocity[0], hy = tile.velocity[1], hz = tile.velocity[2];
        float[] ax = op.alignment.vector[0], ay = op.alignment.vector[1], az = op.alignment.vector[2];
        float[] sx = op.separation.vector[0], sy = op.separation.vector[1], sz = op.separation.vector[2];
        int[] cellOfRow = op.cellOfRow, actor = op.actor;
        for (int i = 0, first = tile.firstRow, end = tile.count; i < end; i++) {
            int cell = cellOfRow[first + i];
            actor[i] = Records.bits(totals, cell, CHOICE);
            ax[i] = get(totals, cell, HEADING) - hx[i];
            ay[i] = get(totals, cell, HEADING + 1) - hy[i];
            az[i] = get(totals, cell, HEADING + 2) - hz[i];
            float n = get(totals, cell, COUNT);
            sx[i] = x[i] * n - get(totals, cell, POSITION);
            sy[i] = y[i] * n - get(totals, cell, POSITION + 1);
            sz[i] = z[i] * n - get(totals, cell, POSITION + 2);
        }
        MotionKernels.findUnitScales(op.alignment.vector, op.alignment.scale, tile.count);
        MotionKernels.findUnitScales(op.separation.vector, op.separation.scale, tile.count);
    }

    /** Finds the way to each fish's actor, and lists the fish that flee theirs. */
    private static void seek(SteerSchool op) {
        Tile tile = op.tile;
        float[] x = tile.position[0], y = tile.position[1], z = tile.position[2];
        float[] seekX = op.seek.vector[0], seekY = op.seek.vector[1], seekZ = op.seek.vector[2];
        float[][] actors = op.rules.actors.position;
        float[] actorX = actors[0], actorY = actors[1], actorZ = actors[2];
        int fleeing = 0;
        for (int i = 0, end = tile.count; i < end; i++) {
            int actor = op.actor[i];
            seekX[i] = actorX[actor] - x[i];
            seekY[i] = actorY[actor] - y[i];
            seekZ[i] = actorZ[actor] - z[i];
            op.fleeing[fleeing] = i;
            fleeing += (actor - op.rules.obstacles) >>> 31;
        }
        op.fleeingCount = fleeing;
        for (int axis = 0; axis < tile.dimensions; axis++) {
            float[] p = tile.position[axis];
            for (int i = 0, end = tile.space.wraps(axis) ? tile.count : 0; i < end; i++) {
                op.seek.vector[axis][i] = tile.space.image(axis, actors[axis][op.actor[i]], p[i]) - p[i];
            }
        }
        MotionKernels.findUnitScales(op.seek.vector, op.seek.scale, tile.count);
    }

    @SuppressWarnings("ReferenceEquality") // Fish that are all alike share one array of ones.
    private static void want(SteerSchool op) {
        boolean areAlike = op.aligning == ONES && op.separating == ONES && op.seeking == ONES;
        for (int axis = 0; axis < 3; axis++) {
            if (areAlike) {
                weigh(op, axis);
            } else {
                weighEach(op, axis);
            }
        }
        MotionKernels.findUnitScales(op.want.vector, op.want.scale, op.tile.count);
    }

    private static void weigh(SteerSchool op, int axis) {
        float[] alignmentScale = op.alignment.scale, separationScale = op.separation.scale, seekScale = op.seek.scale;
        float[] alignment = op.alignment.vector[axis], separation = op.separation.vector[axis];
        float[] seek = op.seek.vector[axis], want = op.want.vector[axis];
        float aligning = op.rules.alignment, separating = op.rules.separation, seeking = op.rules.seek;
        for (int i = 0, end = op.tile.count; i < end; i++) {
            want[i] = alignment[i] * alignmentScale[i] * aligning
                    + separation[i] * separationScale[i] * separating
                    + seek[i] * seekScale[i] * seeking;
        }
    }

    private static void weighEach(SteerSchool op, int axis) {
        float[] alignment = op.alignment.vector[axis], separation = op.separation.vector[axis];
        float[] seek = op.seek.vector[axis], want = op.want.vector[axis];
        for (int i = 0, end = op.tile.count; i < end; i++) {
            want[i] = alignment[i] * op.alignment.scale[i] * (op.rules.alignment * op.aligning[i])
                    + separation[i] * op.separation.scale[i] * (op.rules.separation * op.separating[i])
                    + seek[i] * op.seek.scale[i] * (op.rules.seek * op.seeking[i]);
        }
    }

    /** A fish that flees wants the way to the rim around its obstacle instead. */
    private static void flee(SteerSchool op) {
        SchoolRules rules = op.rules;
        for (int axis = 0; axis < 3; axis++) {
            float[] obstacles = rules.actors.position[axis], p = op.tile.position[axis];
            float[] seek = op.seek.vector[axis], want = op.want.vector[axis];
            for (int k = 0, end = op.fleeingCount; k < end; k++) {
                int i = op.fleeing[k];
                float obstacle = op.tile.space.image(axis, obstacles[op.actor[i]], p[i]);
                want[i] = (obstacle - seek[i] * op.seek.scale[i] * rules.aversion) - p[i];
                op.want.scale[i] = rules.fleeScale;
            }
        }
    }

    private static void turn(SteerSchool op) {
        float[] scale = op.want.scale;
        float rate = op.rules.rate;
        for (int axis = 0; axis < op.tile.dimensions; axis++) {
            float[] h = op.tile.velocity[axis], want = op.want.vector[axis];
            for (int i = 0, end = op.tile.count; i < end; i++) {
                h[i] += (want[i] * scale[i] - h[i]) * rate;
            }
        }
    }
}
