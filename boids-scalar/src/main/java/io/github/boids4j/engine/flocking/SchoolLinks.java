package io.github.boids4j.engine.flocking;

import static io.github.boids4j.internal.math.Floats.unitScale;

import io.github.boids4j.engine.kernel.Op;
import io.github.boids4j.engine.kernel.Tile;
import io.github.boids4j.engine.motion.Accelerate;
import io.github.boids4j.engine.motion.Motion;
import io.github.boids4j.engine.schedule.PassScheduler;
import io.github.boids4j.engine.schedule.Worker;
import io.github.boids4j.engine.spatial.SpatialIndex;
import io.github.boids4j.internal.geometry.Space;
import io.github.boids4j.internal.math.CounterRandom;
import io.github.boids4j.internal.store.Memory;
import io.github.boids4j.spi.Flight;
import io.github.boids4j.spi.FlockSetup;
import io.github.boids4j.spi.FlockState;
import io.github.boids4j.spi.FlockingSpec;
import io.github.boids4j.spi.Step;
import java.util.List;

/**
 * The flocks that a school flees, chases or aligns with. A fish sums their boids as a flocking boid would, and turns to
 * the direction of each sum.
 */
public final class SchoolLinks {
    private static final FlockingSpec.Rule OFF = new FlockingSpec.Rule(0, 0);

    /** It sees all round, minds the nearest most, and takes another flock's velocity as it is. */
    private static final FlockingSpec SENSES = new FlockingSpec(
            OFF, OFF, OFF, true, false, true, false, 360, 0, 0, 0, false, 0, 0, OFF, new Flight(0, 90));

    /** A worker's scratch. */
    private record Tools(NeighbourSums sums, Accelerate accelerate) {
        Tools(Worker worker) {
            this(new NeighbourSums(worker), new Accelerate(worker.tile));
        }
    }

    /** A school is never sorted, so this stays empty. */
    private final SpatialIndex observers;

    private final Links links;

    public SchoolLinks(FlockingModel.Others others, Memory memory) {
        observers = new SpatialIndex(false, memory);
        links = new Links(observers, others);
    }

    public static List<Op<?>> operations(FlockSetup setup, Space space) {
        return setup.links().isEmpty() ? List.of() : FlockingModel.operations(setup, SENSES, space);
    }

    public void find(FlockState school, PassScheduler scheduler) {
        links.find(school.setup.links(), school.store.size(), SENSES, false, scheduler);
    }

    public boolean isEmpty() {
        return links.size() == 0;
    }

    /** Adds to the headings in a worker's tile. The rate is the share of a turn that a step makes. */
    public void steer(Worker worker, float rate, Step step) {
        if (isEmpty()) {
            return;
        }
        Tile tile = worker.tile;
        Tools tools = worker.local(Tools.class, Tools::new);
        tile.loadPositions();
        for (int number = 0; number < links.size(); number++) {
            FlockSetup.Link link = links.link(number);
            tile.clearAccelerations();
            tools.sums.accelerate(observers, links.watch(number), step.key(CounterRandom.PARTING_STREAM));
            normalise(tile, Motion.of(worker).traits.of(link.kind().scale));
            worker.run(Accelerate.OP, tools.accelerate.over(link.weight() * rate));
        }
    }

    private static void normalise(Tile tile, float[] lengths) {
        float[] x = tile.acceleration[0], y = tile.acceleration[1], z = tile.acceleration[2];
        for (int i = 0; i < tile.count; i++) {
            float scale = unitScale(x[i], y[i], z[i]) * lengths[i];
            x[i] *= scale;
            y[i] *= scale;
            z[i] *= scale;
        }
    }
}
