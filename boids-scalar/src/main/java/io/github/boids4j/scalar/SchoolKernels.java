package io.github.boids4j.scalar;

import static io.github.boids4j.engine.motion.TileTraits.ONES;
import static io.github.boids4j.engine.schooling.Records.CHOICE;
import static io.github.boids4j.engine.schooling.Records.COUNT;
import static io.github.boids4j.engine.schooling.Records.HEADING;
import static io.github.boids4j.engine.schooling.Records.POSITION;
import static io.github.boids4j.engine.schooling.Records.get;
import static io.github.boids4j.internal.math.Floats.len2;
import static io.github.boids4j.internal.math.Floats.sqrt;
import static io.github.boids4j.internal.math.Floats.unitScale;
import static io.github.boids4j.internal.math.Floats.unitScaleFor;
import static io.github.boids4j.internal.store.Segments.offHeap;

import io.github.boids4j.engine.kernel.Kernels;
import io.github.boids4j.engine.kernel.Points;
import io.github.boids4j.engine.kernel.Tile;
import io.github.boids4j.engine.schooling.ChooseActors;
import io.github.boids4j.engine.schooling.Records;
import io.github.boids4j.engine.schooling.SchoolRules;
import io.github.boids4j.engine.schooling.SteerSchool;
import java.lang.foreign.MemorySegment;

/**
 * The schooling model's choice of actors, and its steer. Each loop of the steer does as much as C2 will still vectorise:
 * WebAssembly vectorises none, and pays for every value that passes from one loop to the next.
 */
final class SchoolKernels {
    private SchoolKernels() {}

    static Kernels addTo(Kernels kernels) {
        return kernels.with(ChooseActors.OP, SchoolKernels::choose)
                .with(
                        SteerSchool.OP,
                        SchoolKernels::fetch,
                        SchoolKernels::seekAcrossSeams,
                        SchoolKernels::align,
                        op -> addRule(op, op.separation, op.rules.separation, op.separating),
                        op -> addRule(op, op.seek, op.rules.seek, op.seeking),
                        SchoolKernels::flee,
                        SchoolKernels::turn,
                        SchoolKernels::keepFleeing);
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

    /** Finds each rule's vector from the fish's cell, and lists the fish that flee. */
    private static void fetch(SteerSchool op) {
        Tile tile = op.tile;
        MemorySegment totals = offHeap(op.totals);
        tile.load();
        float[] xs = tile.position[0], ys = tile.position[1], zs = tile.position[2];
        float[] hx = tile.velocity[0], hy = tile.velocity[1], hz = tile.velocity[2];
        float[] ax = op.want[0], ay = op.want[1], az = op.want[2];
        float[] sx = op.separation[0], sy = op.separation[1], sz = op.separation[2];
        float[] seekX = op.seek[0], seekY = op.seek[1], seekZ = op.seek[2];
        float[][] actors = op.rules.actors.position;
        float[] actorX = actors[0], actorY = actors[1], actorZ = actors[2];
        int[] cellOfRow = op.cellOfRow, actorOf = op.actor, fleeing = op.fleeing;
        int fleeingCount = 0, obstacles = op.rules.obstacles;
        for (int i = 0, first = tile.firstRow, end = tile.count; i < end; i++) {
            int cell = cellOfRow[first + i], actor = Records.bits(totals, cell, CHOICE);
            float x = xs[i], y = ys[i], z = zs[i], n = get(totals, cell, COUNT);
            ax[i] = get(totals, cell, HEADING) - hx[i];
            ay[i] = get(totals, cell, HEADING + 1) - hy[i];
            az[i] = get(totals, cell, HEADING + 2) - hz[i];
            sx[i] = x * n - get(totals, cell, POSITION);
            sy[i] = y * n - get(totals, cell, POSITION + 1);
            sz[i] = z * n - get(totals, cell, POSITION + 2);
            seekX[i] = actorX[actor] - x;
            seekY[i] = actorY[actor] - y;
            seekZ[i] = actorZ[actor] - z;
            actorOf[i] = actor;
            if (actor < obstacles) {
                fleeing[fleeingCount++] = i;
            }
        }
        op.fleeingCount = fleeingCount;
    }

    private static void seekAcrossSeams(SteerSchool op) {
        Tile tile = op.tile;
        for (int axis = 0; axis < tile.dimensions; axis++) {
            float[] p = tile.position[axis], actors = op.rules.actors.position[axis];
            for (int i = 0, end = tile.space.wraps(axis) ? tile.count : 0; i < end; i++) {
                op.seek[axis][i] = tile.space.image(axis, actors[op.actor[i]], p[i]) - p[i];
            }
        }
    }

    private static void align(SteerSchool op) {
        weigh(op.want, op.rules.alignment, op.aligning, op.tile.count);
    }

    @SuppressWarnings("ReferenceEquality") // Fish that are all alike share one array of ones.
    private static void addRule(SteerSchool op, float[][] rule, float weight, float[] factors) {
        if (factors == ONES) {
            addWeighed(rule, weight, op.want, op.tile.count);
            return;
        }
        weigh(rule, weight, factors, op.tile.count);
        for (int axis = 0; axis < 3; axis++) {
            MotionKernels.addScaled(op.want[axis], rule[axis], 1, op.want[axis], op.tile.count);
        }
    }

    /** Gives each of a rule's vectors its fish's weight as its length. */
    private static void weigh(float[][] rule, float weight, float[] factors, int count) {
        float[] xs = rule[0], ys = rule[1], zs = rule[2];
        for (int i = 0; i < count; i++) {
            float x = xs[i], y = ys[i], z = zs[i], scale = unitScaleFor(len2(x, y, z));
            float length = weight * factors[i];
            xs[i] = x * scale * length;
            ys[i] = y * scale * length;
            zs[i] = z * scale * length;
        }
    }

    /** Weighs and adds at once. With a factor for each fish as well, C2 would not vectorise it. */
    private static void addWeighed(float[][] rule, float weight, float[][] sum, int count) {
        float[] xs = rule[0], ys = rule[1], zs = rule[2], sumX = sum[0], sumY = sum[1], sumZ = sum[2];
        for (int i = 0; i < count; i++) {
            float x = xs[i], y = ys[i], z = zs[i], scale = unitScaleFor(len2(x, y, z));
            sumX[i] += x * scale * weight;
            sumY[i] += y * scale * weight;
            sumZ[i] += z * scale * weight;
        }
    }

    /** A fish that flees turns towards the rim around its obstacle instead. Its heading waits in {@code op.seek}. */
    private static void flee(SteerSchool op) {
        Tile tile = op.tile;
        SchoolRules rules = op.rules;
        float[][] p = tile.position, h = tile.velocity, obstacles = rules.actors.position;
        for (int k = 0; k < op.fleeingCount; k++) {
            int i = op.fleeing[k], actor = op.actor[i];
            float x = p[0][i], y = p[1][i], z = p[2][i];
            float ox = tile.space.image(0, obstacles[0][actor], x);
            float oy = tile.space.image(1, obstacles[1][actor], y);
            float oz = tile.space.image(2, obstacles[2][actor], z);
            float scale = unitScale(ox - x, oy - y, oz - z);
            op.seek[0][i] = turned(h[0][i], toRim(x, ox, scale, rules), rules.rate);
            op.seek[1][i] = turned(h[1][i], toRim(y, oy, scale, rules), rules.rate);
            op.seek[2][i] = turned(h[2][i], toRim(z, oz, scale, rules), rules.rate);
        }
    }

    private static float toRim(float p, float obstacle, float scale, SchoolRules rules) {
        return ((obstacle - (obstacle - p) * scale * rules.aversion) - p) * rules.fleeScale;
    }

    /** In 2D every z is 0, and stays so. */
    private static void turn(SteerSchool op) {
        float[] xs = op.want[0], ys = op.want[1], zs = op.want[2];
        float[] hx = op.tile.velocity[0], hy = op.tile.velocity[1], hz = op.tile.velocity[2];
        float rate = op.rules.rate;
        for (int i = 0, end = op.tile.count; i < end; i++) {
            float x = xs[i], y = ys[i], z = zs[i], scale = unitScaleFor(len2(x, y, z));
            hx[i] = turned(hx[i], x * scale, rate);
            hy[i] = turned(hy[i], y * scale, rate);
            hz[i] = turned(hz[i], z * scale, rate);
        }
    }

    private static float turned(float heading, float want, float rate) {
        return heading + (want - heading) * rate;
    }

    /** Gives the fish that flee the headings that {@link #flee} found. */
    private static void keepFleeing(SteerSchool op) {
        for (int axis = 0; axis < op.tile.dimensions; axis++) {
            float[] h = op.tile.velocity[axis], fled = op.seek[axis];
            for (int k = 0, end = op.fleeingCount; k < end; k++) {
                h[op.fleeing[k]] = fled[op.fleeing[k]];
            }
        }
    }
}
