package io.github.boids4j.engine.steering;

import io.github.boids4j.engine.kernel.BoidSet;
import io.github.boids4j.internal.geometry.Space;
import io.github.boids4j.internal.shape.Box;
import io.github.boids4j.internal.store.Footprint;
import io.github.boids4j.internal.store.Memory;
import java.util.Arrays;

/**
 * Remembers the nearest surface to the centre of each cell that a boid has looked at, so that steering costs one look-up
 * whatever the level is made of. It decides no bits: a cell that is missing is measured again.
 *
 * <p>Cells come in bricks of 64, found by hashing, and a brick far from every surface takes no room. Workers fill cells
 * without a lock. That is safe because they all write the same values, and a reader takes a cell only if none of its four
 * floats is still NaN.
 */
final class SurfaceCache {
    /**
     * An entry of the table is a brick's key above its state, which is its place in the pool. The first places are never
     * filled in: they serve a free slot, all bricks that are unknown, and all that are clear.
     */
    private static final int STATE_BITS = 19, STATE = (1 << STATE_BITS) - 1, UNKNOWN = 1, CLEAR = 2, FIRST_PLACE = 3;

    private static final int AXIS_BITS = 15, BRICK_FLOATS = 64 * 4, SLOTS_PER_BRICK = 8;
    private static final int FIRST_BRICKS = 256, MOST_BRICKS = 1 << (STATE_BITS - 1);

    /** The side of a cell, and the gap from which on a surface is left out. */
    float side, range;

    private final Memory memory;
    private Space space;

    /** A brick has 2 to the power of this cells along each axis. */
    private int shift;

    private boolean skipsClearBricks;

    /** A free slot is 0. */
    private long[] table = new long[1];

    private float[] pool = unknownBricks();
    private int usedSlots, usedFloats = start(FIRST_PLACE), forgotten;
    private boolean isFull;

    SurfaceCache(Space space, Memory memory) {
        this.space = space;
        this.memory = memory;
    }

    /** Gets ready for a step. If gaps are not true distances, one at a brick's middle says nothing about its cells. */
    @SuppressWarnings("ReferenceEquality") // A space is replaced whenever it changes.
    void prepare(Space newSpace, float reach, boolean gapsAreTrue) {
        shift = newSpace.dimensions == 3 ? 2 : 3;
        float newSide = reach / (1 << shift);
        if (newSpace != space || newSide != side || gapsAreTrue != skipsClearBricks) {
            space = newSpace;
            side = newSide;
            range = reach * 1.25f;
            skipsClearBricks = gapsAreTrue;
            clear();
        }
        // Moving obstacles leave a trail of bricks, which more room would not cure.
        if ((isFull || pool.length == start(FIRST_PLACE)) && (forgotten > usedSlots || !grow())) {
            clear();
        }
    }

    void free() {
        table = new long[1];
        pool = unknownBricks();
        clear();
        memory.tryClaim(this, Footprint.NONE);
    }

    /** Forgets the cells that a change within a region can have reached. */
    void forget(Box region) {
        if (usedSlots == 0) {
            return;
        }
        double bricks = 1;
        for (int axis = 0; axis < space.dimensions; axis++) {
            double across = (region.max(axis) - region.min(axis) + 2 * range) / side / (1 << shift) + 2;
            bricks *= across * (space.wraps(axis) ? 1 + 2 * range / space.size[axis] : 1);
        }
        if (bricks > table.length) {
            clear();
        } else {
            forget(region, 0, 0);
        }
    }

    /**
     * Writes what {@link Lookout#measure} gives at the centres of some boids' cells. No cell counts as inside. The table and
     * the pool each have a loop with no branch, so that the cache misses of many boids overlap.
     */
    void gather(int[][] cells, BoidSet boids, int count, float[][] planes, Lookout lookout) {
        int[] listed = lookout.boids, places = lookout.places;
        int length = boids.list(count, listed);
        findPlaces(cells, length, listed, places);
        for (int k = 0, missing = read(length, listed, places, planes); k < missing; k++) {
            int i = listed[k];
            lookUp(cells[0][i], cells[1][i], cells[2][i], lookout);
            lookout.copyTo(planes, i);
        }
    }

    /** A brick that is in neither of its first two slots gets the place of an unknown one. */
    private void findPlaces(int[][] cells, int length, int[] listed, int[] places) {
        int[] cellX = cells[0], cellY = cells[1], cellZ = cells[2];
        long[] entries = table;
        for (int k = 0; k < length; k++) {
            int i = listed[k], x = cellX[i], y = cellY[i], z = cellZ[i];
            long key = key(x, y, z);
            int slot = firstSlot(key);
            int state = stateIf(key, entries[slot]) | stateIf(key, entries[(slot + 1) & (entries.length - 1)]);
            places[k] = start(x == Avoid.NO_CELL ? UNKNOWN : state) + 4 * within(x, y, z);
        }
    }

    /** Keeps the boids whose cells are missing in the list, and returns their number. */
    private int read(int length, int[] listed, int[] places, float[][] planes) {
        float[] normalX = planes[0], normalY = planes[1], normalZ = planes[2], gaps = planes[3], floats = pool;
        int missing = 0;
        for (int k = 0; k < length; k++) {
            int i = listed[k], at = places[k];
            float x = floats[at], y = floats[at + 1], z = floats[at + 2], gap = floats[at + 3];
            normalX[i] = x;
            normalY[i] = y;
            normalZ[i] = z;
            gaps[i] = gap;
            if (Float.isNaN(x + y + (z + gap))) {
                listed[missing++] = i;
            }
        }
        return missing;
    }

    /** Leaves a cell's surface in the lookout's plane, and remembers it if there is room. */
    private void lookUp(int x, int y, int z, Lookout lookout) {
        float[] plane = lookout.plane;
        if (x == Avoid.NO_CELL) {
            Arrays.fill(plane, 0);
            return;
        }
        int state = state(x, y, z, lookout), at = start(state) + 4 * within(x, y, z);
        System.arraycopy(pool, at, plane, 0, 4);
        if (Float.isNaN(plane[0] + plane[1] + (plane[2] + plane[3]))) {
            lookout.measure((x + 0.5f) * side, (y + 0.5f) * side, space.dimensions == 3 ? (z + 0.5f) * side : 0, range);
            if (state >= FIRST_PLACE) {
                System.arraycopy(plane, 0, pool, at, 4);
            }
        }
    }

    /** The state in an entry if that is the key's, and else 0. */
    private static int stateIf(long key, long entry) {
        return (int) (entry & ((((entry >>> STATE_BITS) ^ key) - 1) >> 63)) & STATE;
    }

    private int within(int x, int y, int z) {
        int mask = (1 << shift) - 1;
        return ((z & mask) << shift | (y & mask)) << shift | (x & mask);
    }

    /** Where a brick's cells are in the pool. */
    private static int start(int state) {
        return state * BRICK_FLOATS;
    }

    private int state(int x, int y, int z, Lookout lookout) {
        long key = key(x, y, z), entry = table[slot(key)];
        int state = (int) entry & STATE;
        if (state > UNKNOWN && entry >>> STATE_BITS == key) {
            return state;
        }
        return isFull ? UNKNOWN : add(key, skipsClearBricks && isClear(x, y, z, lookout));
    }

    private boolean isClear(int x, int y, int z, Lookout lookout) {
        double brickSide = (double) side * (1 << shift);
        lookout.point[0] = ((x >> shift) + 0.5) * brickSide;
        lookout.point[1] = ((y >> shift) + 0.5) * brickSide;
        lookout.point[2] = space.dimensions == 3 ? ((z >> shift) + 0.5) * brickSide : 0;
        return !lookout.probe.nearest(lookout.point, range + 0.75 * brickSide);
    }

    private synchronized int add(long key, boolean isClear) {
        int slot = slot(key), state = (int) table[slot] & STATE;
        if (state <= UNKNOWN) {
            if (2 * usedSlots >= table.length - 1 || usedFloats == pool.length) {
                isFull = true;
                return UNKNOWN;
            }
            usedSlots += state == 0 ? 1 : 0;
            state = isClear ? CLEAR : usedFloats / BRICK_FLOATS;
            usedFloats += isClear ? 0 : BRICK_FLOATS;
            table[slot] = key << STATE_BITS | state;
        }
        return state;
    }

    private int firstSlot(long key) {
        return (int) ((key * 0x9E3779B97F4A7C15L) >>> 40) & (table.length - 1);
    }

    /** The slot that holds a key, or the free one where it would go. */
    private int slot(long key) {
        int mask = table.length - 1, slot = firstSlot(key);
        while (table[slot] >>> STATE_BITS != key && table[slot] != 0) {
            slot = slot + 1 & mask;
        }
        return slot;
    }

    private long key(int x, int y, int z) {
        return key(key(key(0, x >> shift), y >> shift), z >> shift);
    }

    /** Appends one axis to a key. */
    private static long key(long start, int brick) {
        return start << AXIS_BITS | (brick + (1 << (AXIS_BITS - 1)));
    }

    private void forget(Box region, int axis, long start) {
        if (axis == 3) {
            forget(slot(start));
        } else if (axis == space.dimensions) {
            forget(region, 3, key(start, 0));
        } else if (space.wraps(axis)) {
            // Boids look less than the range beyond the world.
            double size = space.size[axis], low = region.min(axis) - range, high = region.max(axis) + range;
            double from = space.min[axis] - range, to = space.max[axis] + range;
            for (double lap = Math.ceil((from - high) / size); low + lap * size <= to; lap++) {
                forget(region, axis, start, Math.max(from, low + lap * size), Math.min(to, high + lap * size));
            }
        } else {
            forget(region, axis, start, region.min(axis) - range, region.max(axis) + range);
        }
    }

    private void forget(Box region, int axis, long start, double from, double to) {
        int first = (int) Math.max(Math.floor(from / side - 1), -Avoid.CELL_LIMIT);
        int last = (int) Math.min(Math.floor(to / side + 1), Avoid.CELL_LIMIT - 1);
        for (int brick = first >> shift; brick <= last >> shift; brick++) {
            forget(region, axis + 1, key(start, brick));
        }
    }

    private void forget(int slot) {
        int state = (int) table[slot] & STATE;
        if (state == CLEAR) {
            table[slot] += UNKNOWN - CLEAR;
        } else if (state >= FIRST_PLACE) {
            Arrays.fill(pool, start(state), start(state) + BRICK_FLOATS, Float.NaN);
            forgotten += forgotten < Integer.MAX_VALUE ? 1 : 0;
        }
    }

    private void clear() {
        if (usedSlots > 0) {
            Arrays.fill(table, 0);
            Arrays.fill(pool, 0, Math.min(usedFloats, pool.length), Float.NaN);
        }
        for (int at = start(CLEAR); at < start(CLEAR + 1); at++) {
            pool[at] = at % 4 == 3 ? range : 0;
        }
        usedSlots = forgotten = 0;
        usedFloats = start(FIRST_PLACE);
        isFull = false;
    }

    private static float[] unknownBricks() {
        float[] floats = new float[start(FIRST_PLACE)];
        Arrays.fill(floats, Float.NaN);
        return floats;
    }

    private boolean grow() {
        int bricks = Math.max(FIRST_BRICKS, 2 * pool.length / BRICK_FLOATS);
        long bytes = bricks * ((long) BRICK_FLOATS * Float.BYTES + SLOTS_PER_BRICK * Long.BYTES);
        if (bricks > MOST_BRICKS || !memory.tryClaim(this, new Footprint(bytes, 0))) {
            return false;
        }
        long[] old = table;
        table = new long[bricks * SLOTS_PER_BRICK];
        for (long entry : old) {
            if (entry != 0) {
                table[slot(entry >>> STATE_BITS)] = entry;
            }
        }
        pool = Arrays.copyOf(pool, bricks * BRICK_FLOATS);
        Arrays.fill(pool, usedFloats, pool.length, Float.NaN);
        isFull = false;
        return true;
    }
}
