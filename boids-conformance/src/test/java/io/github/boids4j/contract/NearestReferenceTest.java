package io.github.boids4j.contract;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.boids4j.Boundary;
import io.github.boids4j.Flock;
import io.github.boids4j.Flocking;
import io.github.boids4j.Neighbours;
import io.github.boids4j.Simulation;
import io.github.boids4j.Threading;
import io.github.boids4j.World;
import io.github.boids4j.contract.Crowd.Shape;
import io.github.boids4j.reference.Body;
import io.github.boids4j.reference.Search;
import io.github.boids4j.reference.Species;
import io.github.boids4j.reference.Vec;
import io.github.boids4j.reference.Walls;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The nearest neighbours, as a rule and as a query, where cells of one size fail: in crowds, ties and halos. */
class NearestReferenceTest {
    @Tag("slow")
    @ParameterizedTest
    @EnumSource(names = {"SPREAD", "CORNER", "LATTICE", "PILES", "OUTLIERS", "SEAM_PAIRS"})
    @SuppressWarnings("EnumOrdinal") // Any mix of the options will do.
    void theRuleEqualsAllPairsInACrowd(Shape shape) {
        boolean isFlat = shape.ordinal() % 2 == 0;
        Flocking rules = Flocking.defaults()
                .withNeighbours(7)
                .withAlignment(isFlat ? 30 : 400, 3)
                .withCohesion(isFlat ? 400 : 40, 5)
                .withFieldOfView(shape.ordinal() % 3 == 0 ? 360 : 200)
                .withExclusiveZones(isFlat);
        World world = isFlat ? World.box(900, 700) : World.box3d(300, 300, 300);
        Plan.of(new Setting(world.wrapping(), 0.1f, List.of(Species.of(rules))), new Crowd(1200, shape, 3))
                .assertMatchesReference(EngineChoice.PARALLEL);
    }

    @ParameterizedTest
    @CsvSource({"2, OPEN, 7, 0", "3, WRAP, 7, 3000000000", "3, OPEN, 40, 0", "2, WRAP, 300, 3000000000"})
    void aQueryEqualsBruteForceInADenseCoreWithAThinHalo(int dimensions, Boundary boundary, int count, long firstId) {
        World world = (dimensions == 2 ? World.box(2000, 2000) : World.box3d(2000, 2000, 2000)).withBoundary(boundary);
        try (Simulation sim = EngineChoice.PARALLEL.start(world)) {
            Flock flock = sim.addFlock("halo", Flocking.defaults().withNeighbours(3));
            Bodies.load(flock, halo(dimensions, firstId));
            Map<Long, List<Search.Hit>> found = new ConcurrentHashMap<>();
            flock.setBehaviour("look", Threading.ANY_THREAD, boid -> {
                Neighbours near = boid.nearest(count);
                if (boid.getId() % 32 == 0) {
                    found.put(boid.getId(), Bodies.hits(near));
                    found.put(~boid.getId(), Bodies.hits(boid.within(0.7f)));
                }
            });
            for (int step = 0; step < 2; step++) {
                List<Body> boids = Bodies.of(flock);
                sim.step();
                boids.stream().filter(boid -> boid.id() % 32 == 0).forEach(boid -> {
                    Search search =
                            new Search(new Walls(world), Species.of(flock.getRules()), boids, boid.p(), boid.id());
                    assertThat(found.get(boid.id())).isEqualTo(search.nearest(count));
                    assertThat(found.get(~boid.id())).isEqualTo(search.within(0.7f));
                });
            }
        }
    }

    /** The core lies on a corner, where seams meet, and the ids are in no order. */
    private static List<Body> halo(int dimensions, long firstId) {
        Random random = new Random(5);
        List<Long> ids = new ArrayList<>(
                LongStream.range(firstId, firstId + 3000).boxed().toList());
        Collections.shuffle(ids, random);
        List<Body> boids = new ArrayList<>();
        for (long id : ids) {
            Vec p = new Vec(signed(random), signed(random), dimensions == 3 ? signed(random) : 0);
            boids.add(new Body(id, p.times(random.nextInt(10) < 3 ? 1000 : 10), new Vec(signed(random), 1, 0)));
        }
        return boids;
    }

    private static float signed(Random random) {
        return random.nextFloat(-1, 1);
    }
}
