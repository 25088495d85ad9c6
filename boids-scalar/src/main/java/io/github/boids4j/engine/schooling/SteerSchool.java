package io.github.boids4j.engine.schooling;

import io.github.boids4j.engine.kernel.Op;
import io.github.boids4j.engine.kernel.Tile;
import io.github.boids4j.engine.motion.TileTraits;
import io.github.boids4j.engine.schedule.Worker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SegmentAllocator;

/** Turns each stored heading by its cell's totals, and leaves it in the tile's velocity, at whatever length. */
public final class SteerSchool {
    public static final Op<SteerSchool> OP = new Op<>("steer school", sample -> {
        SteerSchool steer = new SteerSchool(sample.tile, sample.allocator);
        steer.rules = SchoolRules.sample(sample);
        steer.cellOfRow = new int[Tile.SIZE];
        steer.totals = sample.allocate(Records.BYTES);
        return steer;
    });

    /** The extra cache line keeps one fish's values in different cache sets. */
    public static final long COLUMN_BYTES = Float.BYTES * Tile.SIZE + 64;

    public static final int COLUMNS = 13;
    public static final long RECORDS_BYTES = Records.BYTES * Tile.SIZE;

    /** The records are used up once they are transposed into the first eight columns, so they share memory with the later ones. That keeps a tile's scratch in the L1 cache. */
    private static final long RECORDS_START = 8 * COLUMN_BYTES;

    public final Tile tile;
    public SchoolRules rules = new SchoolRules();
    public MemorySegment totals = MemorySegment.NULL;

    /** Valid on to the end of the last vector. */
    public int[] cellOfRow = {};

    /** By fish, a factor of each weight. */
    public float[] aligning = TileTraits.ONES, separating = TileTraits.ONES, seeking = TileTraits.ONES;

    /** Scratch for SIMD kernels: a record for each fish, and columns. It is aligned, as a split store costs several. */
    public final MemorySegment records, columns;

    /** Scratch for plain kernels: each rule's vector. The weighted sum starts as the alignment. */
    public final float[][] separation = new float[3][Tile.SIZE],
            seek = new float[3][Tile.SIZE],
            want = new float[3][Tile.SIZE];

    /** Scratch for plain kernels: each fish's actor, and a list of the fish that flee theirs. */
    public final int[] actor = new int[Tile.SIZE], fleeing = new int[Tile.SIZE];

    public int fleeingCount;

    private SteerSchool(Tile tile, SegmentAllocator allocator) {
        this.tile = tile;
        columns = allocator.allocate(RECORDS_START + RECORDS_BYTES, 64);
        records = columns.asSlice(RECORDS_START);
    }

    static SteerSchool of(Worker worker) {
        return worker.local(SteerSchool.class, owner -> new SteerSchool(owner.tile, owner.allocator));
    }
}
