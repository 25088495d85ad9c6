package io.github.boids4j.scalar;

import io.github.boids4j.scalar.kernel.Tile;
import java.util.Arrays;

/** The cells that one thread has scattered to, so that empty cells are neither merged nor cleared. */
final class Occupied {
    int[] entries = new int[Tile.SIZE];

    int size;

    /** The size at the end of the step before. */
    int sizeBefore;

    /** Keeps the JIT from dropping a prefetch's reads. */
    int prefetched;

    /** How many boids were added. */
    int boids;

    void makeRoomForTile() {
        if (size + Tile.SIZE > entries.length) {
            entries = Arrays.copyOf(entries, size + size / 2 + Tile.SIZE);
        }
    }
}
