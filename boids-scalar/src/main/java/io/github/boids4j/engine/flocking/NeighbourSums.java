package io.github.boids4j.engine.flocking;

import io.github.boids4j.engine.kernel.BoidSet;
import io.github.boids4j.engine.kernel.Op;
import io.github.boids4j.engine.kernel.Tile;
import io.github.boids4j.engine.motion.Motion;
import io.github.boids4j.engine.motion.TileTraits;
import io.github.boids4j.engine.schedule.Worker;
import io.github.boids4j.engine.spatial.BoxQuery;
import io.github.boids4j.engine.spatial.IndexRanges;
import io.github.boids4j.engine.spatial.SpatialIndex;

/**
 * Sums the neighbours of a tile of sorted boids, and turns the sums into accelerations. The boids go in groups, which are
 * close together and so share their candidates. Each worker has one.
 */
final class NeighbourSums {
    private static final BoidSet NO_GROUPS = new BoidSet();

    private final Worker worker;
    private final Tile tile;
    private final SumPairs pairs;
    private final ApplyRule rule;
    private final Candidates candidates;
    private final CrowdSums crowd;
    private final RingSums ring;
    private final TileTraits traits;

    /** By zone, each boid's factor of its weight. */
    private final float[][] scales = {TileTraits.ONES, TileTraits.ONES, TileTraits.ONES};

    /** A group's candidates on its own side of the seams, and those on the other. */
    private final IndexRanges ownSide = new IndexRanges();

    private final IndexRanges acrossSeams = new IndexRanges();

    /** The boids of a small flock that are near a seam, which serve every group. */
    private final IndexRanges rim = new IndexRanges();

    NeighbourSums(Worker worker) {
        this.worker = worker;
        tile = worker.tile;
        pairs = new SumPairs(tile, new Sums.OfZone());
        ring = new RingSums(worker, tile, pairs.sums.separation);
        rule = new ApplyRule(tile);
        candidates = new Candidates(worker, tile);
        traits = Motion.of(worker).traits;
        crowd = new CrowdSums(pairs, worker);
    }

    /** A flock's own rules, where alignment and cohesion are limited to the nearest. The watch has only separation. */
    void accelerate(Rings nearest, Watch own, long partingKey) {
        ring.begin(nearest);
        for (int first = 0; first < tile.count; ) {
            first = ring.sumGroup(nearest, first);
        }
        if (own.zones.reach > 0) {
            accelerate(nearest.index.grid, own, ring.separated, partingKey);
        }
        for (int number = 1; number < scales.length; number++) {
            Zone zone = nearest.zones.all[number];
            if (zone.isOn()) {
                float[] scale = traits.of(Zones.SCALES.get(number));
                worker.run(ApplyRule.OP, rule.of(zone, ring.pairs.sums.all[number], scale));
            }
        }
    }

    /** The tile's boids are those of the observers' index from {@code firstRow} on. */
    void accelerate(SpatialIndex observers, Watch watch, long partingKey) {
        accelerate(observers, watch, NO_GROUPS, partingKey);
    }

    private void accelerate(SpatialIndex observers, Watch watch, BoidSet summedGroups, long partingKey) {
        Zones zones = watch.zones;
        if (!watch.mayReach(tile.firstRow, tile.count)) {
            return;
        }
        candidates.aim(zones.reach);
        for (int zone = 0; zone < scales.length; zone++) {
            scales[zone] = zones.all[zone].isOn() ? traits.of(Zones.SCALES.get(zone)) : TileTraits.ONES;
        }
        pairs.zones = zones;
        pairs.candidates = watch.others.sorted;
        pairs.onlyAcrossSeams = sidesAreDistinct(zones.reach);
        Op<SumPairs> op = SumPairs.simplest(zones, tile.dimensions, watch.others.radius() >= 2 * zones.reach);
        pairs.nearSeam = pairs.onlyAcrossSeams ? candidates.nearSeam() : null;
        boolean hasRim =
                watch.isOwnFlock && pairs.onlyAcrossSeams && tile.count == observers.size() && candidates.listRim(rim);
        for (int first = 0, size = worker.groupSize(); first < tile.count; first += size) {
            pairs.firstBoid = first;
            pairs.endBoid = Math.min(tile.count, first + size);
            if (!summedGroups.contains(first)) {
                findCandidates(observers, watch, hasRim);
                sumGroup(op, hasRim && candidates.isNearSeam(first, pairs.endBoid) ? rim : acrossSeams, partingKey);
            }
        }
        if (zones.separation.isOn()) {
            partCoincident(partingKey);
        }
        for (int zone = 0; zone < zones.all.length; zone++) {
            if (zones.all[zone].isOn()) {
                worker.run(ApplyRule.OP, rule.of(zones.all[zone], pairs.sums.all[zone], scales[zone]));
            }
        }
    }

    /** Whether an offset within the radius is always the short way round. */
    private boolean sidesAreDistinct(float radius) {
        float[] half = tile.space.half;
        return radius * 1.001f < Math.min(half[0], Math.min(half[1], half[2]));
    }

    private void findCandidates(SpatialIndex observers, Watch watch, boolean hasRim) {
        int first = pairs.firstBoid, end = pairs.endBoid;
        ownSide.clear();
        acrossSeams.clear();
        IndexRanges unwrapped = pairs.onlyAcrossSeams ? ownSide : acrossSeams;
        if (watch.isOwnFlock) {
            observers.addAround(tile.firstRow + first, tile.firstRow + end - 1, watch.zones.reach, unwrapped);
        } else if (!watch.mayReach(tile.firstRow + first, end - first)) {
            return;
        } else if (watch.others.size() <= BoxQuery.FEW) {
            unwrapped.add(0, watch.others.size());
            if (pairs.onlyAcrossSeams && candidates.isNearSeam(first, end)) {
                acrossSeams.add(0, watch.others.size());
            }
            return;
        } else {
            candidates.addOnOwnSide(watch.others, first, end, unwrapped);
        }
        if (!hasRim) {
            candidates.addAcrossSeams(watch.others, first, end, acrossSeams);
        }
    }

    private void sumGroup(Op<SumPairs> op, IndexRanges otherSide, long partingKey) {
        int near = ownSide.settle(), across = otherSide.settle();
        pairs.makeRoomForOffsets(Math.min(across, SumPairs.MAX_CANDIDATES));
        if (near + (long) across > SumPairs.MAX_CANDIDATES) {
            crowd.sum(op, ownSide, otherSide);
            crowd.accelerate(partingKey, scales);
            return;
        }
        pairs.ranges = ownSide;
        worker.run(op, pairs);
        if (across > 0) {
            pairs.ranges = otherSide;
            worker.run(SumPairs.WRAPPED, pairs);
        }
    }

    private void partCoincident(long partingKey) {
        Sums.OfZone separation = pairs.sums.separation;
        int[] x = separation.x, y = separation.y, z = separation.z, count = separation.count;
        int self = pairs.zones.separation.self;
        for (int i = 0; i < tile.count; i++) {
            // One rare branch, since whether the zone is empty cannot be predicted.
            if ((x[i] | y[i] | z[i] | (count[i] - self - 1) >> 31) == 0) {
                int[] term = crowd.partingTerm(partingKey, i);
                separation.add(i, term[0], term[1], term[2], 0);
            }
        }
    }
}
