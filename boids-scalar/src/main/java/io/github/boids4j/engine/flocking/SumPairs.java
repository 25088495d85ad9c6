package io.github.boids4j.engine.flocking;

import static java.lang.Float.floatToRawIntBits;

import io.github.boids4j.engine.kernel.BoidSet;
import io.github.boids4j.engine.kernel.Kernels;
import io.github.boids4j.engine.kernel.Op;
import io.github.boids4j.engine.kernel.Sample;
import io.github.boids4j.engine.kernel.Tile;
import io.github.boids4j.engine.spatial.IndexRanges;
import io.github.boids4j.engine.spatial.Sorted;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Sums the neighbours of one group of a tile's boids, among ranges of candidates. The first seven operations set the sums,
 * and ignore seams. Each is a loop of its own, since options would push the sums out of the CPU's registers.
 */
public final class SumPairs {
    /** A term is hardly above 2^21, so an int holds the sum of this many. */
    public static final int MAX_CANDIDATES = 1000;

    /** In 2D with no blind spot, where alignment and cohesion both have the largest radius. */
    public static final Op<SumPairs> ONE_RADIUS = new Op<>("pairs within one radius", SumPairs::sample);

    /** In 2D with no blind spot. */
    public static final Op<SumPairs> ALL_ROUND = new Op<>("pairs all round", SumPairs::sample);

    /** In 2D with a blind spot. */
    public static final Op<SumPairs> IN_VIEW = new Op<>("pairs in view", SumPairs::sample);

    public static final Op<SumPairs> IN_3D = new Op<>("pairs in 3D", SumPairs::sample);

    /** The same where the candidates' rows are so wide that most lie outside the box round the group. */
    public static final Op<SumPairs> IN_WIDE_ROWS = new Op<>("pairs in wide rows", SumPairs::sample);

    /** Sets only the sums of separation, in 2D. */
    public static final Op<SumPairs> CLOSE = new Op<>("close pairs", SumPairs::sample);

    public static final Op<SumPairs> CLOSE_IN_3D = new Op<>("close pairs in 3D", SumPairs::sample);

    /** Adds to the sums, for any rules, with offsets that take the short way round. */
    public static final Op<SumPairs> WRAPPED = new Op<>("wrapped pairs", SumPairs::sample);

    /**
     * Sets the sums of alignment and cohesion, with the options that the others lack: any inner radius, unit offsets, and
     * a number of neighbours. It takes offsets the short way round if the group {@link #wraps}.
     */
    public static final Op<SumPairs> RING = new Op<>("pairs in a ring", SumPairs::sampleRing);

    /** The same in 2D, away from seams. */
    public static final Op<SumPairs> FLAT_RING = new Op<>("pairs in a flat ring", SumPairs::sampleRing);

    public final Tile tile;
    public final Sums sums;
    public Zones zones = new Zones();

    /** The group is at most {@link Kernels#groupSize()} boids of the tile. */
    public int firstBoid;

    public int endBoid;
    public Sorted candidates = new Sorted();
    public IndexRanges ranges = new IndexRanges();

    /** Whether {@link #WRAPPED} leaves out the pairs with no seam between them, as already summed. */
    public boolean onlyAcrossSeams;

    /** The only boids that can have such a pair, if that is known. */
    public @Nullable BoidSet nearSeam;

    /** For a ring: whether the group is near a seam. */
    public boolean wraps;

    /** For a ring: whether to sum separation too. That needs no seam, and its zone within the {@link #searched} radius. */
    public boolean separates;

    /** For a ring: the radius that the candidates cover. With a number of neighbours, it may be below the zones' reach. */
    public float searched;

    /**
     * For a ring with a number of neighbours, by boid: the bits of the squared distance of the last neighbour, and of the
     * first boid beyond. Neither is above the {@link #searched} radius. Only boids nearer than the second are summed.
     */
    public final int[] last = new int[Tile.SIZE];

    public final int[] beyond = new int[Tile.SIZE];

    /** Scratch for a ring: each lane's least distances, or a second list of candidates. */
    public final int[] ranks = new int[MAX_CANDIDATES + 1];

    /** Scratch: the candidates that the next loop needs. The length is a power of two, so a mask saves the bounds check. */
    public final int[] hits = new int[2 * Integer.highestOneBit(MAX_CANDIDATES)];

    public int hitCount;

    /** Scratch for SIMD kernels in wide rows. */
    public final Marked marked = new Marked();

    /** Scratch for plain kernels. */
    public final Nearby nearby = new Nearby();

    private float[] offsets = {};

    SumPairs(Tile tile, Sums.OfZone separation) {
        sums = new Sums(separation);
        this.tile = tile;
    }

    /** Scratch for SIMD kernels at a seam or in a ring: four vectors for each candidate in the ranges. */
    public float[] offsets() {
        return offsets;
    }

    /** Comes before {@link #WRAPPED} or a ring runs on so many candidates. */
    void makeRoomForOffsets(int candidates) {
        if (offsets.length < 4 * Tile.MAX_LANES * candidates) {
            offsets = new float[4 * Tile.MAX_LANES * Math.min(MAX_CANDIDATES, 2 * candidates + 64)];
        }
    }

    /** What may be the simplest, whatever the rows. */
    static List<Op<SumPairs>> allFor(Zones zones, int dimensions) {
        return List.of(simplest(zones, dimensions, false), simplest(zones, dimensions, true));
    }

    static Op<SumPairs> simplest(Zones zones, int dimensions, boolean rowsAreWide) {
        if (!zones.alignment.isOn() && !zones.cohesion.isOn()) {
            return dimensions == 3 ? CLOSE_IN_3D : CLOSE;
        }
        if (dimensions == 3) {
            return rowsAreWide ? IN_WIDE_ROWS : IN_3D;
        }
        float reach2 = zones.reach * zones.reach;
        boolean oneRadius = zones.alignment.radius2 == reach2 && zones.cohesion.radius2 == reach2;
        return zones.hasBlindSpot ? IN_VIEW : oneRadius ? ONE_RADIUS : ALL_ROUND;
    }

    private static SumPairs sampleRing(Sample sample) {
        SumPairs pairs = sample(sample);
        pairs.searched = pairs.zones.reach;
        pairs.wraps = sample.option(1);
        pairs.separates = sample.variant != 2;
        pairs.zones.unitOffsets = sample.option(2);
        pairs.zones.neighbours = sample.tile.count == 0 ? 1 : 7 * (sample.variant % 3);
        Arrays.fill(pairs.beyond, Integer.MAX_VALUE);
        return pairs;
    }

    private static SumPairs sample(Sample sample) {
        SumPairs pairs = new SumPairs(sample.tile, new Sums.OfZone());
        Zones zones = pairs.zones;
        zones.reach = sample.variant == 1 ? 0 : Sample.SIDE / 2;
        for (Zone zone : zones.all) {
            zone.set(zones.reach, 1, Sample.SIDE);
        }
        zones.hasBlindSpot = sample.option(0);
        zones.inverse = sample.option(1);
        zones.exclusive = sample.option(2);
        pairs.onlyAcrossSeams = sample.option(1);
        pairs.endBoid = Math.min(4, sample.tile.count);
        for (int axis = 0; axis < 3; axis++) {
            float[] position = sample.tile.position[axis];
            pairs.candidates.position[axis] = IntStream.range(0, Tile.SIZE + Tile.MAX_LANES)
                    .map(i -> floatToRawIntBits(position[i % Tile.SIZE]))
                    .toArray();
            pairs.candidates.multiple[axis] = new int[Tile.SIZE];
        }
        for (int range = 0; sample.tile.count > 0 && range < (sample.variant + 3) % 5; range++) {
            pairs.ranges.add(64 * range, 64 * range + 1 + 6 * range * range);
        }
        pairs.makeRoomForOffsets(pairs.ranges.settle());
        return pairs;
    }
}
