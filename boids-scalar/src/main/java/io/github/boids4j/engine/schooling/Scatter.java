package io.github.boids4j.engine.schooling;

import io.github.boids4j.engine.kernel.Op;
import io.github.boids4j.engine.kernel.Sample;
import io.github.boids4j.engine.kernel.Tile;
import io.github.boids4j.engine.schedule.Worker;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Takes fish to their cells' totals: straight from their rows, or by way of {@link Records} for another thread. */
public final class Scatter {
    /** Adds the tile's stored fish to the totals, in order. It may use the records as scratch. */
    public static final Op<Scatter> ADD_ROWS = new Op<>("add rows", Scatter::sample);

    /** Writes the tile's stored fish to the records, from {@link #from} on. It may write on to the end of a vector. */
    public static final Op<Scatter> PACK = new Op<>("pack", Scatter::sample);

    /** Adds the records from {@link #from} up to {@link #to} to the totals, in order. */
    public static final Op<Scatter> ADD_RECORDS = new Op<>("add records", Scatter::sample);

    public final Tile tile;
    public int[] cellOfRow = {};
    public MemorySegment records = MemorySegment.NULL;
    public int from;
    public int to;
    public MemorySegment totals = MemorySegment.NULL;

    /** Whether adding has to heed the limits, and so note each cell's first arrival. */
    public boolean ordersArrivals;

    /** By field, the count from which a cell takes no more: the cap, but 1 for {@link Records#FIRST}. */
    public float[] limits = new float[8];

    /** A tile's worth of records that belongs to the worker. The steer uses it too, in between. */
    public final MemorySegment scratch;

    private Scatter(Tile tile, MemorySegment scratch) {
        this.tile = tile;
        this.scratch = scratch;
    }

    public static Scatter of(Worker worker) {
        return worker.local(Scatter.class, owner -> new Scatter(owner.tile, SteerSchool.of(owner).records));
    }

    private static Scatter sample(Sample sample) {
        Scatter scatter = new Scatter(sample.tile, sample.allocate(Records.BYTES * Tile.SIZE));
        scatter.cellOfRow = IntStream.range(0, Tile.SIZE).map(row -> row % 64).toArray();
        scatter.records = scatter.scratch;
        scatter.to = sample.tile.count;
        scatter.totals = sample.allocate(64 * Records.BYTES);
        scatter.ordersArrivals = sample.option(0);
        Arrays.fill(scatter.limits, 2);
        return scatter;
    }
}
