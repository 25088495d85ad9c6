package io.github.boids4j.engine.spatial;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;

import io.github.boids4j.engine.kernel.Tile;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;

/** A counting sort of one of the {@link Bands}. The order within a place is of no account. */
final class BandSort {
    private BandSort() {}

    static void sort(int band, Bands bands, Unsorted boids, Sorted sorted, float rounder) {
        int from = bands.chunks.from(band), to = bands.chunks.to(band);
        int low = bands.bounds[band], high = bands.bounds[band + 1];
        int start = bands.starts[band], end = bands.starts[band + 1];
        // Each boid's unsorted index waits where its row will be.
        int[] place = boids.place, cursors = sorted.starts, order = sorted.row;
        Arrays.fill(cursors, low, high, 0);
        for (int first = from; first < to; first += Tile.SIZE) {
            count(place, first, Math.min(to, first + Tile.SIZE), low, high, cursors);
        }
        for (int i = bands.latestArrival(band); i != Bands.END; i = bands.arrivalBefore(i)) {
            cursors[place[i]]++;
        }
        // Each cursor starts at the end of its place and counts down, which leaves it at the start.
        sumToEnds(cursors, low, high, start);
        for (int first = from; first < to; first += Tile.SIZE) {
            order(place, first, Math.min(to, first + Tile.SIZE), low, high, cursors, order);
        }
        for (int i = bands.latestArrival(band); i != Bands.END; i = bands.arrivalBefore(i)) {
            order[--cursors[place[i]]] = i;
        }
        for (int first = start; first < end; first += Tile.SIZE) {
            gather(first, Math.min(end, first + Tile.SIZE), boids, sorted, rounder);
        }
    }

    private static void count(int[] place, int from, int to, int low, int high, int[] counts) {
        for (int i = from; i < to; i++) {
            if (place[i] >= low && place[i] < high) {
                counts[place[i]]++;
            }
        }
    }

    private static void sumToEnds(int[] counts, int low, int high, int start) {
        for (int place = low, end = start; place < high; place++) {
            end += counts[place];
            counts[place] = end;
        }
    }

    private static void order(int[] place, int from, int to, int low, int high, int[] cursors, int[] order) {
        for (int i = from; i < to; i++) {
            if (place[i] >= low && place[i] < high) {
                order[--cursors[place[i]]] = i;
            }
        }
    }

    /** Reading out of order and writing in order is cheaper than the other way round. */
    private static void gather(int from, int to, Unsorted boids, Sorted sorted, float rounder) {
        int[] order = sorted.row;
        for (int axis = 0; axis < boids.columns.dimensions; axis++) {
            MemorySegment positions = boids.columns.positions(axis);
            int[] bits = sorted.position[axis];
            if (boids.hasVelocities) {
                // One loop for both, so that their cache misses overlap.
                MemorySegment velocities = boids.columns.velocities(axis);
                float[] velocity = sorted.velocity[axis];
                int[] multiple = sorted.multiple[axis];
                for (int k = from; k < to; k++) {
                    long source = 4L * order[k];
                    float value = velocities.get(JAVA_FLOAT_UNALIGNED, source);
                    bits[k] = positions.get(JAVA_INT_UNALIGNED, source);
                    velocity[k] = value;
                    multiple[k] = Quantum.multiple(value, rounder);
                }
            } else {
                for (int k = from; k < to; k++) {
                    bits[k] = positions.get(JAVA_INT_UNALIGNED, 4L * order[k]);
                }
            }
        }
        int[] places = boids.place, rows = boids.row, place = sorted.place;
        for (int k = from; k < to; k++) {
            int source = order[k];
            place[k] = places[source];
            order[k] = rows[source];
        }
    }
}
