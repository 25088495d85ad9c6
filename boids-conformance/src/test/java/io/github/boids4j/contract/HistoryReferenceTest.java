package io.github.boids4j.contract;

import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.boids4j.Checkpoint;
import io.github.boids4j.Column;
import io.github.boids4j.Flock;
import io.github.boids4j.Simulation;
import io.github.boids4j.reference.Body;
import io.github.boids4j.reference.Dice;
import io.github.boids4j.reference.Vec;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.Tag;
import net.jqwik.api.Tuple;

/** Random sequences of calls, with the state and the queries held against a {@link PaperSimulation} after each. */
@Tag("slow")
class HistoryReferenceTest {
    private static final Column.OfLong MARK = Column.ofLong("mark");

    enum Verb {
        ADD,
        SPAWN,
        REMOVE,
        REMOVE_IF,
        SHRINK,
        SET_POSITION,
        SET_VELOCITY,
        SET_COLUMN,
        STEP,
        ADVANCE,
        SWAP,
        CHECKPOINT,
        RESTORE,
        RESET
    }

    /** The seed picks the flock, the boid and the values. */
    record Call(Verb verb, int seed) {}

    @Property(seed = "1", tries = 80, edgeCases = EdgeCasesMode.NONE)
    void everyEngineKeepsInStepWithThePaperSimulation(@ForAll("plans") Plan plan, @ForAll("calls") List<Call> calls) {
        for (EngineChoice engine : EngineChoice.all()) {
            try (Simulation sim = plan.start(engine)) {
                Twins twins = new Twins(plan, sim);
                for (Call call : calls) {
                    twins.perform(call.verb(), new SplittableRandom(call.seed()));
                    twins.assertAlike(engine + " after " + call, new SplittableRandom(call.seed()));
                }
            }
        }
    }

    @Provide
    Arbitrary<Plan> plans() {
        return Arbitraries.of(0, 0, 0, 1)
                .flatMap(habits -> new Plans(Palette.ORDINARY, 300, 1, habits).ofAnyModels(1, 2));
    }

    @Provide
    Arbitrary<List<Call>> calls() {
        Arbitrary<Verb> verb = Arbitraries.frequencyOf(
                Tuple.of(4, Arbitraries.of(Verb.class).filter(each -> each != Verb.RESET)),
                Tuple.of(1, Arbitraries.just(Verb.STEP)),
                Tuple.of(1, Arbitraries.of(Verb.class)));
        return Combinators.combine(verb, Arbitraries.integers())
                .as(Call::new)
                .list()
                .ofMaxSize(50)
                .withSizeDistribution(RandomDistribution.uniform());
    }

    private static final class Twins {
        private record Saved(Checkpoint checkpoint, PaperSimulation paper, Stagehand stagehand) {}

        private final Plan plan;
        private final Simulation sim;
        private final Map<Integer, Saved> slots = new HashMap<>();
        private Stagehand stagehand;
        private PaperSimulation paper;

        Twins(Plan plan, Simulation sim) {
            this.plan = plan;
            this.sim = sim;
            List<List<Body>> boids = plan.firstBoids();
            stagehand = plan.populate(sim, boids);
            paper = new PaperSimulation(plan.settings().getFirst(), plan.seed());
            for (int i = 0; i < boids.size(); i++) {
                sim.getFlocks().get(i).addColumn(MARK);
                for (Body boid : boids.get(i)) {
                    paper.add(i, boid.p(), boid.v());
                }
            }
            save(0);
            save(1);
        }

        void perform(Verb verb, SplittableRandom random) {
            int index = random.nextInt(sim.getFlocks().size());
            Flock flock = sim.getFlocks().get(index);
            List<Body> fresh = new Crowd(
                            1 + random.nextInt(150), plan.crowds().get(index).shape(), random.nextLong())
                    .boids(sim.getWorld(), flock.getRules(), paper.nextId);
            Body values = fresh.getFirst();
            switch (verb) {
                case ADD ->
                    assertThat(Bodies.add(flock, values.p(), values.v()))
                            .isEqualTo(paper.add(index, values.p(), values.v()));
                case SPAWN -> {
                    Bodies.load(flock, fresh);
                    fresh.forEach(boid -> paper.add(index, boid.p(), boid.v()));
                }
                case REMOVE, SET_POSITION, SET_VELOCITY, SET_COLUMN -> {
                    if (flock.getSize() > 0) {
                        changeOne(verb, index, random.nextInt(flock.getSize()), values);
                    }
                }
                case REMOVE_IF -> removeEvery(random.nextInt(2, 9), index);
                case SHRINK -> {
                    int size = Math.max(0, flock.getSize() - fresh.size());
                    flock.resize(size);
                    paper.flocks
                            .get(index)
                            .subList(size, paper.flocks.get(index).size())
                            .clear();
                }
                case STEP -> {
                    sim.step();
                    paper.step();
                }
                case ADVANCE -> {
                    assertThat(sim.advance(1.0 / 60)).isOne();
                    paper.step();
                }
                case SWAP -> {
                    paper.swap(plan.settings()
                            .get(random.nextInt(plan.settings().size()))
                            .withActorsMoved());
                    stagehand.arrange(paper.setting);
                }
                case CHECKPOINT -> save(random.nextInt(2));
                case RESTORE -> {
                    Saved saved = slots.get(random.nextInt(2));
                    sim.restore(saved.checkpoint());
                    paper = saved.paper().copy();
                    stagehand = saved.stagehand().copy();
                }
                case RESET -> {
                    paper = new PaperSimulation(paper.setting, random.nextLong());
                    sim.reset(paper.seed);
                }
            }
        }

        void assertAlike(String what, SplittableRandom random) {
            assertThat(sim.getStepCount()).as(what).isEqualTo(paper.steps);
            for (int i = 0; i < paper.flocks.size(); i++) {
                Flock flock = sim.getFlocks().get(i);
                List<Body> rows = paper.flocks.get(i);
                Bodies.assertSameValues(Bodies.of(flock), rows, what);
                assertThat(flock.column(MARK).toArray(JAVA_LONG))
                        .as(what)
                        .isEqualTo(rows.stream()
                                .mapToLong(boid -> paper.marks.getOrDefault(boid.id(), 0L))
                                .toArray());
                int[] rowOfId = new int[(int) paper.nextId + 1];
                Arrays.fill(rowOfId, -1);
                IntStream.range(0, rows.size())
                        .forEach(row -> rowOfId[(int) rows.get(row).id()] = row);
                assertThat(IntStream.range(0, rowOfId.length).map(flock::rowOf).toArray())
                        .as(what)
                        .isEqualTo(rowOfId);
                QueryReferenceTest.assertQueriesAreRight(flock, random, 1);
                if (random.nextBoolean()) {
                    // Leaves an index for the next call to make stale.
                    QueryReferenceTest.askOften(flock, random);
                }
            }
        }

        private void changeOne(Verb verb, int index, int row, Body values) {
            Flock flock = sim.getFlocks().get(index);
            long id = paper.flocks.get(index).get(row).id();
            if (verb == Verb.REMOVE) {
                assertThat(flock.remove(id)).isTrue();
                paper.remove(index, row);
            } else if (verb == Verb.SET_POSITION) {
                Bodies.setPosition(flock.boid(id), values.p());
                paper.setPosition(index, row, values.p());
            } else if (verb == Verb.SET_VELOCITY) {
                Vec fast = values.v().largestComponent() < 100 ? values.v().times(100) : values.v();
                Bodies.setVelocity(flock.boid(id), fast);
                paper.setVelocity(index, row, fast);
            } else {
                flock.boid(id).set(MARK, Dice.mix(id + 1));
                paper.marks.put(id, Dice.mix(id + 1));
            }
        }

        private void removeEvery(int period, int index) {
            List<Body> rows = paper.flocks.get(index);
            int before = rows.size();
            for (int row = before - 1; row >= 0; row--) {
                if (rows.get(row).id() % period == 0) {
                    paper.remove(index, row);
                }
            }
            assertThat(sim.getFlocks().get(index).removeIf(boid -> boid.getId() % period == 0))
                    .isEqualTo(before - rows.size());
        }

        private void save(int slot) {
            Checkpoint checkpoint = slots.containsKey(slot) ? slots.get(slot).checkpoint() : new Checkpoint();
            slots.put(slot, new Saved(sim.checkpoint(checkpoint), paper.copy(), stagehand.copy()));
        }
    }
}
