package io.github.boids4j.engine.schooling;

import io.github.boids4j.engine.flocking.FlockingModel;
import io.github.boids4j.engine.flocking.SchoolLinks;
import io.github.boids4j.engine.kernel.Op;
import io.github.boids4j.engine.kernel.StateColumns;
import io.github.boids4j.engine.kernel.Tile;
import io.github.boids4j.engine.motion.Influences;
import io.github.boids4j.engine.motion.Move;
import io.github.boids4j.engine.schedule.Chunks;
import io.github.boids4j.engine.schedule.Model;
import io.github.boids4j.engine.schedule.PassScheduler;
import io.github.boids4j.engine.schedule.Worker;
import io.github.boids4j.engine.spatial.Locate;
import io.github.boids4j.internal.geometry.Space;
import io.github.boids4j.internal.store.Footprint;
import io.github.boids4j.internal.store.Memory;
import io.github.boids4j.internal.store.Rows;
import io.github.boids4j.spi.FlockSetup;
import io.github.boids4j.spi.FlockState;
import io.github.boids4j.spi.SchoolingSpec;
import io.github.boids4j.spi.Step;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A school's step: total each cell, merge, and then steer and move each fish by its cell.
 *
 * <p>While nobody edits the school, each tile is added to the next step's totals straight after its move, when it is still
 * in the cache. A step then reads the fish once instead of twice.
 */
public final class SchoolingModel implements Model {
    /** With fewer fish, sharing the work costs more than it saves where the cores share no cache. */
    private static final int WORTH_SHARING = 40_000;

    /** Fewer cells than this are merged faster than they move to another core. */
    private static final int CELLS_WORTH_SHARING = 16_384;

    /** With more cells, a second set of totals would cost much memory and save little. */
    private static final int MOST_CELLS_AHEAD = 1 << 20;

    /** With more cells in use, two sets push each other out of the L2 cache, which costs more than reading the fish. */
    private static final int MOST_OCCUPIED_AHEAD = 8192;

    /** With fewer fish in the average cell, a second set of totals costs more than reading the fish again. */
    private static final int LEAST_FISH_A_CELL_AHEAD = 128;

    private final FlockState flock;
    private final Step step;
    private final Memory memory;
    private final Influences influences;
    private final SchoolLinks links;
    private final SchoolRules constants = new SchoolRules();
    private final StateColumns columns = new StateColumns();
    private final CellNumbers numbers = new CellNumbers();
    private final Chunks chunks = new Chunks();
    private final @Nullable SharedScatter sharedScatter;
    private final SharedScatter.Source locate = this::locate;
    private final SharedScatter.Source moveAndLocate = this::moveAndLocate;
    private final PassScheduler.Pass scatterAlone = (task, worker) -> scatterAlone(worker);
    private final PassScheduler.Pass mergePart = this::mergePart;
    private final PassScheduler.Pass moveChunk = this::moveChunk;

    /** This step's totals, and those that the fish are being added to. */
    private CellTotals current, next;

    private SharedScatter.Source source = locate;
    private CellTotals filled;
    private int parts;
    private boolean isShared;
    private boolean isLeftAlone;
    private float stride;

    /** Whether the move adds the fish to the next totals. */
    private boolean addsAhead;

    /** What the next totals were made with. */
    private SchoolingSpec.@Nullable Cells cellsAhead;

    private @Nullable Space spaceAhead;

    /** The bytes that are claimed, on the heap and off it. */
    private long claimedHeap, claimedOffHeap;

    public SchoolingModel(
            FlockState flock,
            Step step,
            FlockingModel.Others others,
            SharedScatter.@Nullable Factory scatters,
            int threads,
            Memory memory) {
        this.flock = flock;
        this.step = step;
        this.memory = memory;
        influences = new Influences(flock, step, memory);
        links = new SchoolLinks(others, memory);
        sharedScatter = scatters == null ? null : scatters.create(memory);
        current = new CellTotals(numbers, threads, memory);
        next = new CellTotals(numbers, threads, memory);
        filled = current;
    }

    public static Footprint footprint(SchoolingSpec rules, int dimensions, long capacity) {
        return CellTotals.footprint(CellNumbers.fixedCount(rules.cells(), dimensions), capacity)
                .plus(new Footprint(Integer.BYTES * capacity, 0));
    }

    /** All that a step of such a school may run. */
    public static List<Op<?>> operations(FlockSetup setup, Space space, boolean hasThreads) {
        List<Op<?>> ops =
                new ArrayList<>(List.of(SteerSchool.OP, Move.BY_HEADING, Locate.OP, Scatter.ADD_ROWS, ChooseActors.OP));
        ops.addAll(hasThreads ? List.of(Scatter.PACK, Scatter.ADD_RECORDS) : List.of());
        ops.add(Scale.OP);
        ops.addAll(SchoolLinks.operations(setup, space));
        ops.addAll(Influences.operations(setup, space));
        return ops;
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // A space is replaced whenever it changes.
    public void index(PassScheduler scheduler) {
        Rows rows = flock.store.read();
        boolean isUnedited = flock.store.edits().isEmpty();
        boolean isAhead = addsAhead
                && isUnedited
                && rules().cells().equals(cellsAhead)
                && step.space == spaceAhead
                && !numbers.ranOut();
        addsAhead = false;
        influences.update();
        if (rows.size() == 0) {
            return;
        }
        columns.use(rows);
        constants.set(influences.pointsOfSchool(), flock.setup, rules(), step);
        isShared = sharedScatter != null
                && scheduler.shares(rows.size(), WORTH_SHARING)
                && sharedScatter.reserve(rows.size(), scheduler);
        if (isAhead) {
            CellTotals spent = current;
            current = next;
            next = spent;
        } else {
            do {
                current.clear(0, 1);
                current.forget();
                open(current, next, rows);
                scatter("scatter", locate, current, scheduler);
            } while (numbers.ranOut());
        }
        parts = scheduler.shares(current.mergeWork(), CELLS_WORTH_SHARING) ? scheduler.threads() : 1;
        current.beginMerge(parts);
        scheduler.run("merge", parts, true, mergePart);
        next.forget();
        // Users' code keeps to row order, and a school that was edited once probably will be again.
        addsAhead = isUnedited
                && flock.setup.hooks().isEmpty()
                && numbers.count <= MOST_CELLS_AHEAD
                && current.listed() <= MOST_OCCUPIED_AHEAD
                && (scheduler.forcedGrain > 0 || current.listed() <= rows.size() / LEAST_FISH_A_CELL_AHEAD)
                && open(next, current, rows);
    }

    @Override
    public void link(PassScheduler scheduler) {
        links.find(flock, scheduler);
    }

    @Override
    public void move(PassScheduler scheduler) {
        isLeftAlone = SchoolTile.isLeftAlone(rules().speed(), links, influences);
        stride = rules().speed() * step.dt;
        if (addsAhead) {
            cellsAhead = rules().cells();
            spaceAhead = step.space;
            scatter("move", moveAndLocate, next, scheduler);
        } else {
            scheduler.cut(flock.store.size(), WORTH_SHARING, chunks);
            scheduler.run("move", chunks.count(), influences.suitAnyThread(), moveChunk);
        }
        flock.store.stepped(null);
    }

    @Override
    public int worthSharing() {
        return WORTH_SHARING;
    }

    @Override
    public void trim() {
        free();
    }

    @Override
    public void free() {
        influences.free();
        addsAhead = false;
        current.free();
        next.free();
        if (sharedScatter != null) {
            sharedScatter.free();
        }
        claimedHeap = 0;
        claimedOffHeap = 0;
        memory.tryClaim(this, Footprint.NONE);
    }

    private SchoolingSpec rules() {
        return (SchoolingSpec) flock.setup.model();
    }

    /**
     * Numbers the cells anew, and gets cleared totals ready. If memory is short, the next totals are done without, and
     * this returns false for them.
     */
    private boolean open(CellTotals totals, CellTotals other, Rows rows) {
        SchoolingSpec.Cells cells = rules().cells();
        numbers.prepare(cells, rows, step.space);
        int fixed = CellNumbers.fixedCount(cells, rows.dimensions());
        long capacity = totals.capacityFor(numbers.count, fixed == 0);
        if (!claim(capacity + other.capacity() - fixed, rows, false)) {
            next.free();
            if (totals.equals(next)) {
                return false;
            }
            claim(capacity - fixed, rows, true);
        }
        numbers.allocate(rows.capacity());
        totals.open(cells, capacity, rows.size(), isShared && sharedScatter != null ? sharedScatter.owners() : 1);
        return true;
    }

    /** Claims the cells that the footprint does not cover. */
    private boolean claim(long cells, Rows rows, boolean mustHave) {
        long heap = CellTotals.listBytes(cells, 2L * rows.capacity()) + numbers.tableBytes();
        if (heap != claimedHeap || cells * Records.BYTES != claimedOffHeap) {
            Footprint claim = new Footprint(heap, cells * Records.BYTES);
            if (mustHave) {
                memory.claim(this, claim, "a school's cells");
            } else if (!memory.tryClaim(this, claim)) {
                return false;
            }
            claimedHeap = claim.heap();
            claimedOffHeap = claim.offHeap();
        }
        return true;
    }

    private void scatter(String name, SharedScatter.Source fish, CellTotals totals, PassScheduler scheduler) {
        if (isShared && sharedScatter != null) {
            sharedScatter.run(name, flock.store.size(), fish, totals, scheduler);
        } else {
            source = fish;
            filled = totals;
            scheduler.run(name, 1, false, scatterAlone);
        }
    }

    private void scatterAlone(Worker worker) {
        for (int first = 0, end = flock.store.size(); first < end; first += Tile.SIZE) {
            source.prepare(first, end, worker);
            filled.addRows(worker);
        }
    }

    private void mergePart(int part, Worker worker) {
        next.clear(part, parts);
        current.merge(part, parts, constants, columns, worker);
    }

    private void moveChunk(int chunk, Worker worker) {
        for (int first = chunks.from(chunk), end = chunks.to(chunk); first < end; first += Tile.SIZE) {
            moveTile(first, end, worker);
        }
    }

    private void locate(int first, int end, Worker worker) {
        worker.tile.select(columns, first, end);
        numbers.locate(worker);
    }

    private void moveAndLocate(int first, int end, Worker worker) {
        moveTile(first, end, worker);
        numbers.locate(worker);
    }

    private void moveTile(int first, int end, Worker worker) {
        SchoolTile fish = SchoolTile.of(worker);
        fish.steer.rules = constants;
        fish.steer.totals = current.records;
        fish.steer.cellOfRow = numbers.cellOfRow;
        worker.tile.select(columns, first, end);
        if (isLeftAlone) {
            fish.stepAlone(stride);
        } else {
            fish.step(rules().speed(), links, influences);
        }
    }
}
