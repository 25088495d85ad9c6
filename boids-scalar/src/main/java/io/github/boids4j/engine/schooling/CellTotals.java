package io.github.boids4j.engine.schooling;

import static io.github.boids4j.internal.store.Segments.offHeap;

import io.github.boids4j.engine.kernel.StateColumns;
import io.github.boids4j.engine.kernel.Tile;
import io.github.boids4j.engine.schedule.Worker;
import io.github.boids4j.internal.store.Footprint;
import io.github.boids4j.internal.store.Memory;
import io.github.boids4j.spi.SchoolingSpec;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;

/**
 * One step's totals of a school's cells. Only the occupied ones are merged and cleared, so empty ones cost no time. With
 * fewer fish than cells, a cell is listed by its first arrival. Otherwise it is quicker to look through all afterwards.
 */
public final class CellTotals {
    /** A float that counts up by ones stops here, so no larger cap is ever reached. */
    private static final int MAX_COUNT = 1 << 24;

    /** Some of the occupied cells. */
    private static final class Occupied {
        int[] cells = {};
        int size;

        void makeRoomForTile() {
            if (size + Tile.SIZE > cells.length) {
                cells = Arrays.copyOf(cells, size + size / 4 + Tile.SIZE);
            }
        }
    }

    MemorySegment records = MemorySegment.NULL;

    private final CellNumbers numbers;
    private final Memory memory;
    private final float[] limits = new float[8];

    /** A list for each thread that adds, or that looks through the cells. */
    private final Occupied[] lists;

    private int listsInUse = 1;
    private int cellCount;
    private int fishCount;
    private boolean isSparse;
    private boolean ordersArrivals;
    private boolean firstRepresents;

    /** Whether fish have been added to cells that no list holds yet. */
    private boolean isUnlisted;

    CellTotals(CellNumbers numbers, int threads, Memory memory) {
        this.numbers = numbers;
        this.memory = memory;
        lists = new Occupied[threads];
        Arrays.setAll(lists, list -> new Occupied());
    }

    static Footprint footprint(long cells, long fish) {
        return new Footprint(listBytes(cells, fish), cells * Records.BYTES);
    }

    static long listBytes(long cells, long fish) {
        return Integer.BYTES * Math.min(fish, cells) * 5 / 4;
    }

    long capacity() {
        return records.byteSize() / Records.BYTES;
    }

    public int[] cellOfRow() {
        return numbers.cellOfRow;
    }

    /** Adds the worker's tile of stored fish, which must come after all that were added before. */
    public void addRows(Worker worker) {
        Scatter scatter = arguments(worker);
        worker.run(Scatter.ADD_ROWS, scatter);
        if (isSparse) {
            Occupied occupied = lists[0];
            occupied.makeRoomForTile();
            for (int row = worker.tile.firstRow, end = row + worker.tile.count; row < end; row++) {
                listIfFirst(numbers.cellOfRow[row], row, occupied);
            }
        }
    }

    /** Writes the worker's tile of stored fish to records. */
    public void pack(MemorySegment fish, int first, Worker worker) {
        Scatter scatter = arguments(worker);
        scatter.records = fish;
        scatter.from = first;
        worker.run(Scatter.PACK, scatter);
    }

    /** Adds a range of records. Threads may do so at once if their owners differ, and no two have a cell in common. */
    public void addRecords(MemorySegment fish, int from, int to, int owner, Worker worker) {
        Scatter scatter = arguments(worker);
        scatter.records = fish;
        for (scatter.from = from; scatter.from < to; scatter.from = scatter.to) {
            scatter.to = Math.min(to, scatter.from + Tile.SIZE);
            worker.run(Scatter.ADD_RECORDS, scatter);
            if (isSparse) {
                listFirsts(offHeap(fish), scatter.from, scatter.to, lists[owner]);
            }
        }
    }

    /** The number of cells that it has memory for, after {@link #open} for so many. */
    long capacityFor(int cells, boolean mayChange) {
        long capacity = capacity();
        boolean fits = mayChange ? cells <= capacity && capacity <= 4L * cells : cells == capacity;
        return fits ? capacity : mayChange ? cells + cells / 16 : cells;
    }

    /** Gets cleared totals ready for fish, which so many owners will add. */
    void open(SchoolingSpec.Cells cells, long capacity, int fish, int owners) {
        if (capacity * Records.BYTES != records.byteSize()) {
            free();
            records = memory.allocate(capacity * Records.BYTES);
        }
        cellCount = numbers.count;
        fishCount = fish;
        listsInUse = owners;
        firstRepresents = cells.firstRepresents();
        isSparse = fish < cellCount;
        isUnlisted = !isSparse;
        ordersArrivals = cells.cap() < fish || firstRepresents || isSparse;
        Arrays.fill(limits, cells.cap() > MAX_COUNT ? Float.POSITIVE_INFINITY : cells.cap());
        limits[Records.FIRST] = 1;
    }

    /** How many cells a merge will have to look at. */
    int mergeWork() {
        return listed() + (isUnlisted ? cellCount / 4 : 0);
    }

    /** After a merge, the number of occupied cells. */
    int listed() {
        int cells = 0;
        for (int list = 0; list < listsInUse; list++) {
            cells += lists[list].size;
        }
        return cells;
    }

    /** Comes before a merge in so many parts, which is 1 or the number of threads. */
    void beginMerge(int parts) {
        listsInUse = isUnlisted ? parts : listsInUse;
        isUnlisted = false;
    }

    /** Turns the headings into means, and chooses each cell's actor. */
    void merge(int part, int parts, SchoolRules rules, StateColumns fish, Worker worker) {
        if (!isSparse) {
            listOccupied(part, parts);
        }
        ChooseActors choose = worker.local(ChooseActors.class, owner -> new ChooseActors(owner.tile));
        choose.rules = rules;
        MemorySegment totals = offHeap(records);
        for (int list = firstList(part); list < listsInUse; list += parts) {
            int[] cells = lists[list].cells;
            for (int first = start(list, part, parts), end = start(list, part + 1, parts);
                    first < end;
                    first += Tile.SIZE) {
                worker.tile.count = Math.min(Tile.SIZE, end - first);
                average(cells, first, fish, worker.tile);
                worker.run(ChooseActors.OP, choose);
                for (int i = 0; i < worker.tile.count; i++) {
                    Records.setBits(totals, cells[first + i], Records.CHOICE, choose.choice[i]);
                }
            }
        }
    }

    /** Zeroes a part of the listed cells. When all parts are done, {@link #forget} must follow. */
    void clear(int part, int parts) {
        MemorySegment totals = offHeap(records);
        for (int list = firstList(part); list < listsInUse; list += parts) {
            int[] cells = lists[list].cells;
            for (int k = start(list, part, parts), end = start(list, part + 1, parts); k < end; k++) {
                Records.clear(totals, cells[k]);
            }
        }
    }

    void forget() {
        if (isUnlisted) {
            records.fill((byte) 0);
            isUnlisted = false;
        }
        for (int list = 0; list < listsInUse; list++) {
            lists[list].size = 0;
        }
    }

    void free() {
        if (records.byteSize() > 0) {
            memory.free(records);
        }
        records = MemorySegment.NULL;
        isUnlisted = false;
        Arrays.setAll(lists, list -> new Occupied());
    }

    /** The parts of a pass each take a slice of the only list, or else whole lists. */
    private int firstList(int part) {
        return listsInUse == 1 ? 0 : part;
    }

    private int start(int list, int part, int parts) {
        return listsInUse == 1
                ? (int) ((long) lists[0].size * part / parts)
                : part > list % parts ? lists[list].size : 0;
    }

    private Scatter arguments(Worker worker) {
        Scatter scatter = Scatter.of(worker);
        scatter.cellOfRow = numbers.cellOfRow;
        scatter.totals = records;
        scatter.ordersArrivals = ordersArrivals;
        scatter.limits = limits;
        return scatter;
    }

    private void listFirsts(MemorySegment fish, int from, int to, Occupied occupied) {
        occupied.makeRoomForTile();
        for (int k = from; k < to; k++) {
            listIfFirst(Records.bits(fish, k, Records.CELL), Records.firstRow(fish, k), occupied);
        }
    }

    /** Lists the cell if this row was its first, with no branch to mispredict. */
    private void listIfFirst(int cell, int row, Occupied occupied) {
        occupied.cells[occupied.size] = cell;
        occupied.size += (row - Records.firstRow(offHeap(records), cell) - 1) >>> 31;
    }

    /** The parts take blocks of cells in turn, so that each gets a share of a clump. */
    private void listOccupied(int part, int parts) {
        MemorySegment totals = offHeap(records);
        Occupied occupied = lists[part];
        // Once every fish is found, the other cells are empty.
        for (int block = part * Tile.SIZE, unfound = fishCount;
                block < cellCount && unfound > 0;
                block += parts * Tile.SIZE) {
            occupied.makeRoomForTile();
            int[] cells = occupied.cells;
            int size = occupied.size;
            for (int cell = block, end = Math.min(cellCount, block + Tile.SIZE); cell < end; cell++) {
                cells[size] = cell;
                size += -Records.bits(totals, cell, Records.COUNT) >>> 31;
            }
            for (; occupied.size < size; occupied.size++) {
                unfound -= (int) Records.get(totals, cells[occupied.size], Records.COUNT);
            }
        }
    }

    /** Turns the headings of a tile's worth of cells into means, and gives the tile their representatives. */
    private void average(int[] cells, int first, StateColumns fish, Tile tile) {
        MemorySegment totals = offHeap(records);
        boolean is3d = tile.dimensions == 3;
        MemorySegment xs = fish.positions(0), ys = fish.positions(1), zs = fish.positions(is3d ? 2 : 0);
        float[] x = tile.position[0], y = tile.position[1], z = tile.position[2];
        for (int i = 0, end = tile.count; i < end; i++) {
            int cell = cells[first + i];
            float n = Records.get(totals, cell, Records.COUNT);
            for (int field = Records.HEADING; field < Records.HEADING + 3; field++) {
                Records.set(totals, cell, field, Records.get(totals, cell, field) / n);
            }
            if (firstRepresents) {
                int row = Records.firstRow(totals, cell);
                x[i] = StateColumns.get(xs, row);
                y[i] = StateColumns.get(ys, row);
                z[i] = is3d ? StateColumns.get(zs, row) : 0;
            } else {
                x[i] = Records.get(totals, cell, Records.POSITION) / n;
                y[i] = Records.get(totals, cell, Records.POSITION + 1) / n;
                z[i] = Records.get(totals, cell, Records.POSITION + 2) / n;
            }
        }
    }
}
