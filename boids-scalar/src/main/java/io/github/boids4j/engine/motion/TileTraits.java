package io.github.boids4j.engine.motion;

import static io.github.boids4j.internal.store.Segments.offHeap;

import io.github.boids4j.engine.kernel.StateColumns;
import io.github.boids4j.engine.kernel.Tile;
import io.github.boids4j.internal.store.Rows;
import io.github.boids4j.spi.Trait;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The values in which the boids of a worker's tile differ. */
public final class TileTraits {
    /** The scales of boids that do not differ. Multiplying by them changes no bit. */
    @SuppressWarnings("MutablePublicArray") // Kernels load vectors from it, and none writes to it.
    public static final float[] ONES = new float[Tile.SIZE];

    static {
        Arrays.fill(ONES, 1);
    }

    private final Tile tile;
    private final float[][] values = new float[Trait.values().length][0];
    private @Nullable Rows rows;
    private int @Nullable [] rowOfIndex;

    TileTraits(Tile tile) {
        this.tile = tile;
    }

    void use(Rows newRows, int @Nullable [] newRowOfIndex) {
        // Most flocks have no columns, and so every tile is spared the search.
        rows = newRows.extras().isEmpty() ? null : newRows;
        rowOfIndex = newRowOfIndex;
    }

    public boolean has(Trait trait) {
        return rows != null && trait.in(rows) != null;
    }

    /** The tile's values as they are now, or {@link #ONES} if the flock lacks the column. */
    @SuppressWarnings("EnumOrdinal")
    public float[] of(Trait trait) {
        MemorySegment column = rows == null ? null : trait.in(rows);
        if (column == null) {
            return ONES;
        }
        if (values[trait.ordinal()].length == 0) {
            values[trait.ordinal()] = new float[Tile.SIZE];
        }
        float[] into = values[trait.ordinal()];
        if (rowOfIndex == null) {
            tile.load(column, into);
        } else {
            gather(offHeap(column), rowOfIndex, into);
        }
        return into;
    }

    /** The largest speed scale in the tile. */
    float fastest() {
        float[] scales = of(Trait.SPEED_SCALE);
        float most = 1;
        for (int i = 0, end = has(Trait.SPEED_SCALE) ? tile.count : 0; i < end; i++) {
            most = Math.max(most, scales[i]);
        }
        return most;
    }

    private void gather(MemorySegment column, int[] row, float[] into) {
        for (int i = 0; i < tile.count; i++) {
            into[i] = StateColumns.get(column, row[tile.firstRow + i]);
        }
        tile.pad(into);
    }
}
