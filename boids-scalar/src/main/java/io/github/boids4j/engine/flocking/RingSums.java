package io.github.boids4j.engine.flocking;

import io.github.boids4j.engine.kernel.BoidSet;
import io.github.boids4j.engine.kernel.Op;
import io.github.boids4j.engine.kernel.Tile;
import io.github.boids4j.engine.schedule.Worker;
import io.github.boids4j.engine.spatial.IndexRanges;
import io.github.boids4j.engine.spatial.SpatialIndex;
import java.util.Arrays;

/** Sums a tile's neighbours in their own flock by {@link SumPairs#RING}, a group at a time. It belongs to one worker. */
final class RingSums {
    final SumPairs pairs;

    /** The first boids of the groups whose separation was summed on the way. */
    final BoidSet separated = new BoidSet();

    private final Worker worker;
    private final Tile tile;
    private final Candidates candidates;
    private final CrowdSums crowd;
    private final NearestSums nearest;
    private final IndexRanges ranges = new IndexRanges();
    private final IndexRanges none = new IndexRanges();

    private boolean isCrowd;

    RingSums(Worker worker, Tile tile, Sums.OfZone separation) {
        this.worker = worker;
        this.tile = tile;
        pairs = new SumPairs(tile, separation);
        candidates = new Candidates(worker, tile);
        crowd = new CrowdSums(pairs, worker);
        nearest = new NearestSums(pairs, worker);
    }

    /** The tile's boids are those of the index from {@code firstRow} on. */
    void begin(Rings rings) {
        SpatialIndex index = rings.index.grid;
        Zones zones = rings.zones;
        pairs.zones = zones;
        pairs.candidates = index.sorted;
        pairs.searched = Math.min(zones.reach, index.radius());
        Arrays.fill(pairs.beyond, Integer.MAX_VALUE);
        separated.clear();
        candidates.aim(pairs.searched);
    }

    /** Sums the group that starts at a boid of the tile, and returns its end. */
    int sumGroup(Rings rings, int first) {
        SpatialIndex index = rings.index.grid;
        int end = Math.min(tile.count, first + worker.groupSize());
        pairs.firstBoid = first;
        pairs.endBoid = end;
        ranges.clear();
        index.addAround(tile.firstRow + first, tile.firstRow + end - 1, pairs.searched, ranges);
        pairs.wraps = candidates.isNearSeam(first, end);
        candidates.addAcrossSeams(index, first, end, ranges);
        int count = ranges.settle();
        pairs.makeRoomForOffsets(Math.min(count, SumPairs.MAX_CANDIDATES));
        Op<SumPairs> op = pairs.wraps || tile.dimensions == 3 ? SumPairs.RING : SumPairs.FLAT_RING;
        boolean isMany = count > SumPairs.MAX_CANDIDATES;
        Zone separation = rings.zones.separation;
        pairs.separates =
                separation.isOn() && !pairs.wraps && !isMany && separation.radius2 <= pairs.searched * pairs.searched;
        separated.add(first, pairs.separates ? 1 : 0);
        isCrowd = isMany && rings.zones.neighbours == 0;
        if (isCrowd) {
            crowd.sum(op, ranges, none);
        } else if (isMany) {
            for (int boid = first; boid < end; boid++) {
                nearest.sum(boid, rings.index, rings.rows(), 1);
            }
        } else {
            pairs.ranges = ranges;
            worker.run(op, pairs);
            settle(rings);
        }
        return end;
    }

    /** For a boid of the last group, a zone's total along an axis, or its {@link Sums#COUNT}. The boid itself may be in it. */
    long total(int zone, int column, int boid) {
        return isCrowd ? crowd.total(zone, column, boid) : pairs.sums.all[zone].columns[column][boid];
    }

    /** A boid's sums hold if its last neighbour is nearer than the next, or if it has too few within its whole radius. */
    private void settle(Rings rings) {
        int searchedBits = Float.floatToRawIntBits(pairs.searched * pairs.searched);
        for (int boid = pairs.firstBoid; rings.zones.neighbours > 0 && boid < pairs.endBoid; boid++) {
            if (pairs.last[boid] == pairs.beyond[boid]) {
                if (pairs.last[boid] < searchedBits) {
                    nearest.sum(boid, rings.index, rings.rows(), 1);
                } else if (pairs.searched < rings.zones.reach) {
                    nearest.sum(boid, rings.index, rings.rows(), 1.9f);
                }
            }
        }
    }
}
