package io.github.boids4j.engine.spatial;

import io.github.boids4j.engine.schedule.PassScheduler;
import io.github.boids4j.internal.math.CounterRandom;

/**
 * Sorts a 3D flock into rows that suit sums within a radius. In a sparse flock, a group of boids in a row one radius wide
 * is a long thread, with nine times its number as candidates. In a row twice as wide it is compact, and the box round it
 * holds half as many. No sum depends on the choice.
 */
public final class RowSizer {
    /** Densities, in boids to a cube of the radius. Between them the width stays, since changing it reorders every boid. */
    private static final float SPARSE = 0.8f, DENSE = 1.6f;

    private static final int SAMPLES = 64, STEPS_BETWEEN_SAMPLES = 16;

    /** A sampled boid is taken to have at most this many others near it. */
    private static final int MOST_COUNTED = 256;

    private final SpatialIndex index;
    private final IndexRanges ranges = new IndexRanges();
    private boolean isWide = true;
    private int age;

    public RowSizer(SpatialIndex index) {
        this.index = index;
    }

    public void sort(float radius, PassScheduler scheduler) {
        index.sort(isWide ? 2 * radius : radius, scheduler);
        if (age++ % STEPS_BETWEEN_SAMPLES == 0) {
            int others = 0;
            for (int i = 0; i < SAMPLES; i++) {
                others += othersNear(Math.floorMod(CounterRandom.fork(age, i), index.size()));
            }
            isWide = others / (SAMPLES * (isWide ? 8f : 1f)) < (isWide ? DENSE : SPARSE);
        }
    }

    /** Counts the others in a cube of the boid's row, but not those from far cells that share their places. */
    private int othersNear(int boid) {
        Sorted sorted = index.sorted;
        ranges.clear();
        index.addPlaces(sorted.place[boid] - HashedGrid.CELLS_PER_RADIUS / 2, HashedGrid.CELLS_PER_RADIUS, ranges);
        int others = -1;
        for (int range = 0; range < ranges.size(); range++) {
            for (int j = ranges.from(range), end = Math.min(ranges.to(range), j + MOST_COUNTED); j < end; j++) {
                float apart = 0;
                for (int axis = 0; axis < 3; axis++) {
                    apart = Math.max(apart, Math.abs(sorted.position(axis, j) - sorted.position(axis, boid)));
                }
                others += apart < 2 * index.radius() ? 1 : 0;
            }
        }
        return others;
    }
}
