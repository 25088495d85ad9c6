package io.github.boids4j.scalar.kernel;

import static io.github.boids4j.scalar.kernel.PairKernels.isBelow;
import static io.github.boids4j.scalar.kernel.PairKernels.store;
import static java.lang.Float.floatToRawIntBits;

/**
 * The sums of {@link PairKernels#pairs2d} with no seam and no blind spot, for a group that shares its candidates. No
 * branch depends on a distance: each loop lists the candidates of the next.
 */
final class PlainPairKernels {
    /** A larger group spreads the cost of finding and copying its candidates, but each boid must test more. */
    static final int GROUP = 8;

    private PlainPairKernels() {}

    static void pairs(Tile tile) {
        tile.nearby.gather(tile.candidates, tile.runs);
        for (int lane = tile.firstLane, end = Math.min(tile.count, lane + GROUP); lane < end; lane++) {
            separate(tile, lane, follow(tile, lane, listInReach(tile, lane)));
        }
    }

    /** All in reach are in both zones, so they are added unmasked. The few that are excluded are then taken out. */
    static void oneRadiusPairs(Tile tile) {
        tile.nearby.gather(tile.candidates, tile.runs);
        for (int lane = tile.firstLane, end = Math.min(tile.count, lane + GROUP); lane < end; lane++) {
            int close = followAll(tile, lane, listInReach(tile, lane));
            separate(tile, lane, close);
            if (tile.zones.exclusive) {
                unfollow(tile, lane, close);
            }
        }
    }

    private static int listInReach(Tile tile, int lane) {
        tile.nearby.measureFrom(tile.position[0][lane], tile.position[1][lane]);
        return tile.nearby.listWithin(tile.zones.reach, tile.hits);
    }

    /** Sums alignment and cohesion, keeps the hits in the separation zone, and returns their number. */
    private static int follow(Tile tile, int lane, int hitCount) {
        Zones zones = tile.zones;
        Nearby nearby = tile.nearby;
        int[] hits = tile.hits;
        float x = tile.position[0][lane], y = tile.position[1][lane], rounder = zones.cohesion.rounder;
        int closeBits = floatToRawIntBits(zones.separation.radius2), excludes = zones.exclusive ? 1 : 0;
        int alignBits = floatToRawIntBits(zones.alignment.radius2),
                joinBits = floatToRawIntBits(zones.cohesion.radius2);
        long velocities = 0;
        int alignCount = 0, joinX = 0, joinY = 0, joinCount = 0, close = 0;
        for (int hit = 0; hit < hitCount; hit++) {
            int k = hits[hit];
            float distance2 = nearby.distance2(k);
            int isClose = isBelow(distance2, closeBits), counts = (isClose & excludes) - 1;
            int align = -isBelow(distance2, alignBits) & counts, join = -isBelow(distance2, joinBits) & counts;
            velocities += nearby.velocity[k] & align;
            alignCount -= align;
            joinX += floatToRawIntBits(nearby.x(k) - x + rounder) & join;
            joinY += floatToRawIntBits(nearby.y(k) - y + rounder) & join;
            joinCount -= join;
            hits[close & (hits.length - 1)] = k;
            close += isClose;
        }
        int bias = joinCount * floatToRawIntBits(rounder);
        store(tile, lane, zones.alignment, Nearby.sumAlongX(velocities), Nearby.sumAlongY(velocities), 0, alignCount);
        store(tile, lane, zones.cohesion, joinX - bias, joinY - bias, 0, joinCount);
        return close;
    }

    private static int followAll(Tile tile, int lane, int hitCount) {
        Zones zones = tile.zones;
        Nearby nearby = tile.nearby;
        int[] hits = tile.hits;
        float x = tile.position[0][lane], y = tile.position[1][lane], rounder = zones.cohesion.rounder;
        int closeBits = floatToRawIntBits(zones.separation.radius2);
        long velocities = 0;
        int joinX = 0, joinY = 0, close = 0;
        for (int hit = 0; hit < hitCount; hit++) {
            int k = hits[hit];
            velocities += nearby.velocity[k];
            joinX += floatToRawIntBits(nearby.x(k) - x + rounder);
            joinY += floatToRawIntBits(nearby.y(k) - y + rounder);
            hits[close & (hits.length - 1)] = k;
            close += isBelow(nearby.distance2(k), closeBits);
        }
        int bias = hitCount * floatToRawIntBits(rounder);
        store(tile, lane, zones.alignment, Nearby.sumAlongX(velocities), Nearby.sumAlongY(velocities), 0, hitCount);
        store(tile, lane, zones.cohesion, joinX - bias, joinY - bias, 0, hitCount);
        return close;
    }

    private static void unfollow(Tile tile, int lane, int hitCount) {
        Zones zones = tile.zones;
        Nearby nearby = tile.nearby;
        float x = tile.position[0][lane], y = tile.position[1][lane];
        long velocities = 0;
        int joinX = 0, joinY = 0;
        for (int hit = 0; hit < hitCount; hit++) {
            int k = tile.hits[hit];
            velocities += nearby.velocity[k];
            joinX += Zone.multiple(nearby.x(k) - x, zones.cohesion.rounder);
            joinY += Zone.multiple(nearby.y(k) - y, zones.cohesion.rounder);
        }
        subtract(tile, lane, zones.alignment, Nearby.sumAlongX(velocities), Nearby.sumAlongY(velocities), hitCount);
        subtract(tile, lane, zones.cohesion, joinX, joinY, hitCount);
    }

    private static void subtract(Tile tile, int lane, Zone zone, int x, int y, int count) {
        tile.sums[zone.column][lane] -= x;
        tile.sums[zone.column + 1][lane] -= y;
        tile.sums[zone.column + Zones.COUNT][lane] -= count;
    }

    private static void separate(Tile tile, int lane, int hitCount) {
        Zones zones = tile.zones;
        Nearby nearby = tile.nearby;
        float x = tile.position[0][lane], y = tile.position[1][lane];
        int apartX = 0, apartY = 0;
        for (int hit = 0; hit < hitCount; hit++) {
            int k = tile.hits[hit];
            apartX += zones.separationTerm(nearby.x(k) - x, nearby.distance2(k));
            apartY += zones.separationTerm(nearby.y(k) - y, nearby.distance2(k));
        }
        store(tile, lane, zones.separation, apartX, apartY, 0, hitCount);
    }
}
