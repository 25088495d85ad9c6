package io.github.boids4j.engine.spatial;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.boids4j.engine.kernel.StateColumns;
import io.github.boids4j.engine.kernel.Tile;
import io.github.boids4j.engine.schedule.Bench;
import io.github.boids4j.engine.schedule.Chunks;
import io.github.boids4j.internal.geometry.Edge;
import io.github.boids4j.internal.geometry.Space;
import io.github.boids4j.internal.store.Rows;
import io.github.boids4j.internal.store.Store;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpatialIndexTest {
    private static final float RADIUS = 5;

    private final Random random = new Random(1);
    private final Flock flock = new Flock();

    @ParameterizedTest
    @CsvSource({"2, 300, 1, OPEN", "2, 300, 64, WRAP", "3, 80, 3, WRAP", "3, 1e5, 64, OPEN", "2, 1e8, 2, WRAP"})
    void noNeighbourIsMissedOrListedTwice(int dimensions, float side, int threads, Edge edge) {
        flock.start(dimensions, side, threads, edge, 6000);
        for (int step = 0; step < 3; step++) {
            flock.index.sort(RADIUS, flock.bench.scheduler);
            assertHoldsTheRows();
            for (int boid = 0; boid < 6000; boid += 97) {
                assertFindsNeighboursOf(boid);
            }
            flock.move(3 * RADIUS);
        }
    }

    @ParameterizedTest
    @CsvSource({"300, 2", "1e5, 2", "40, 1"})
    void onlyASparseFlockKeepsWideRows(float side, int radii) {
        flock.start(3, side, 1, Edge.WRAP, 6000);
        RowSizer sizer = new RowSizer(flock.index);
        for (int step = 0; step < 3; step++) {
            sizer.sort(RADIUS, flock.bench.scheduler);
            for (int boid = 0; boid < 6000; boid += 97) {
                assertFindsNeighboursOf(boid);
            }
            flock.move(RADIUS);
        }
        assertThat(flock.index.radius()).isEqualTo(radii * RADIUS);
    }

    @Test
    void rowsThatWereAddedRemovedOrSetAreTakenBack() {
        flock.start(2, 300, 4, Edge.OPEN, 5000);
        for (int step = 0; step < 5; step++) {
            flock.index.sort(RADIUS, flock.bench.scheduler);
            assertHoldsTheRows();
            flock.move(1);
            for (int edit = 0; edit < 20; edit++) {
                flock.store.remove(random.nextInt(flock.store.size()));
            }
            for (int edit = 0; edit < 10 * step; edit++) {
                flock.add();
            }
            flock.store.write(7).positions(0).setAtIndex(JAVA_FLOAT, 7, -50f * step);
            flock.take();
        }
    }

    @ParameterizedTest
    @ValueSource(floats = {1500, 100})
    void afterAMoveTheSortIsOnePassInEvenBands(float side) {
        flock.start(2, side, 64, Edge.OPEN, 131_072);
        for (int step = 0; step < 2; step++) {
            flock.index.sort(RADIUS, flock.bench.scheduler);
            flock.move(0.5f);
        }
        flock.bench.passes.clear();
        flock.index.sort(RADIUS, flock.bench.scheduler);
        Bands bands = flock.index.bands;
        assertThat(flock.bench.passes).containsExactly("sort");
        assertThat(bands.chunks.count()).isEqualTo(512);
        assertThat(IntStream.range(0, 512)
                        .map(band -> bands.starts[band + 1] - bands.starts[band])
                        .max()
                        .orElseThrow())
                .isLessThan(2 * 256);
    }

    private void assertHoldsTheRows() {
        Rows rows = flock.store.read();
        Sorted sorted = flock.index.sorted;
        int size = rows.size();
        assertThat(Arrays.stream(sorted.row, 0, size).sorted().toArray())
                .isEqualTo(IntStream.range(0, size).toArray());
        assertThat(Arrays.copyOf(sorted.place, size)).isSorted();
        assertThat(IntStream.range(0, size)
                        .filter(i -> sorted.position(0, i) != rows.position(0, sorted.row[i])
                                || sorted.velocity[1][i] != rows.velocity(1, sorted.row[i])))
                .isEmpty();
    }

    private void assertFindsNeighboursOf(int boid) {
        Sorted sorted = flock.index.sorted;
        BoxQuery box = new BoxQuery();
        box.aim(flock.space, RADIUS);
        for (int axis = 0; axis < flock.space.dimensions; axis++) {
            box.low[axis] = sorted.position(axis, boid);
            box.high[axis] = box.low[axis];
        }
        IndexRanges byBox = new IndexRanges(), byPlace = new IndexRanges();
        box.addRanges(flock.index, true, true, byBox);
        flock.index.addAround(boid, boid, RADIUS, byPlace);
        box.addRanges(flock.index, false, true, byPlace);
        List<Integer> neighbours = IntStream.range(0, flock.index.size())
                .filter(other -> distance2(boid, other) < RADIUS * RADIUS)
                .boxed()
                .toList();
        assertThat(members(byBox)).doesNotHaveDuplicates().containsAll(neighbours);
        assertThat(members(byPlace)).doesNotHaveDuplicates().containsAll(neighbours);
    }

    private float distance2(int boid, int other) {
        float sum = 0;
        for (int axis = 0; axis < flock.space.dimensions; axis++) {
            float d = flock.space.offset(
                    axis, flock.index.sorted.position(axis, other) - flock.index.sorted.position(axis, boid));
            sum += d * d;
        }
        return sum;
    }

    private static List<Integer> members(IndexRanges ranges) {
        ranges.settle();
        return IntStream.range(0, ranges.size())
                .flatMap(range -> IntStream.range(ranges.from(range), ranges.to(range)))
                .boxed()
                .toList();
    }

    /** Random boids, which move as a model would move them. */
    private final class Flock {
        Bench bench;
        Space space;
        Store store;
        SpatialIndex index;
        private long nextId;

        void start(int dimensions, float side, int threads, Edge edge, int boids) {
            float[] sides = new float[dimensions];
            Arrays.fill(sides, side);
            bench = new Bench(threads);
            space = new Space(new float[3], sides, new Edge[] {edge, edge, edge}, 0, 0);
            bench.workers.use(space);
            store = new Store(new Rows(dimensions, bench.memory));
            store.rows().reserve(boids + 100);
            index = new SpatialIndex(true, bench.memory);
            for (int boid = 0; boid < boids; boid++) {
                add();
            }
            take();
        }

        void add() {
            Rows rows = store.write(store.size());
            for (int axis = 0; axis < space.dimensions; axis++) {
                rows.positions(axis).setAtIndex(JAVA_FLOAT, rows.size(), random.nextFloat(space.size[axis]));
                rows.velocities(axis).setAtIndex(JAVA_FLOAT, rows.size(), random.nextFloat(-1, 1));
            }
            rows.append(nextId++);
        }

        void take() {
            index.take(store.read(), store.rows().capacity(), store.edits(), bench.scheduler);
        }

        void move(float dt) {
            Chunks chunks = index.beginMove(bench.scheduler);
            bench.scheduler.run("move", chunks, (chunk, worker) -> {
                for (int first = chunks.from(chunk); first < chunks.to(chunk); first += Tile.SIZE) {
                    int end = Math.min(chunks.to(chunk), first + Tile.SIZE);
                    IntStream.range(first, end).forEach(boid -> move(boid, dt));
                    index.moved(chunk, first, end - first, worker);
                }
            });
            store.stepped(rows -> index.writeTo(rows, bench.scheduler));
        }

        private void move(int boid, float dt) {
            for (int axis = 0; axis < space.dimensions; axis++) {
                float velocity = index.sorted.velocity[axis][boid];
                StateColumns.set(
                        index.movedColumns().positions(axis),
                        boid,
                        space.wrap(axis, index.sorted.position(axis, boid) + velocity * dt));
                StateColumns.set(index.movedColumns().velocities(axis), boid, velocity);
            }
        }
    }
}
