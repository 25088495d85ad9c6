package io.github.boids4j.engine.flocking;

import io.github.boids4j.engine.kernel.Tile;
import io.github.boids4j.engine.motion.Accelerate;
import io.github.boids4j.engine.motion.Influences;
import io.github.boids4j.engine.motion.Motion;
import io.github.boids4j.engine.motion.Move;
import io.github.boids4j.engine.motion.TileTraits;
import io.github.boids4j.engine.motion.TurnAtEdges;
import io.github.boids4j.engine.schedule.Worker;
import io.github.boids4j.engine.spatial.SpatialIndex;
import io.github.boids4j.internal.geometry.Edge;
import io.github.boids4j.internal.math.CounterRandom;
import io.github.boids4j.spi.FlockingSpec;
import io.github.boids4j.spi.Step;
import io.github.boids4j.spi.Trait;

/** Steps a tile of flocking boids. Each worker has one. */
final class FlockingTile {
    private final Worker worker;
    private final Tile tile;
    private final Motion motion;
    private final NeighbourSums neighbours;
    private final Limit limit;
    private final TurnAtEdges turn;
    private final Accelerate accelerate;

    private FlockingTile(Worker worker) {
        this.worker = worker;
        tile = worker.tile;
        motion = Motion.of(worker);
        neighbours = new NeighbourSums(worker);
        limit = new Limit(tile);
        turn = new TurnAtEdges(tile, tile.acceleration);
        accelerate = new Accelerate(tile);
    }

    static FlockingTile of(Worker worker) {
        return worker.local(FlockingTile.class, FlockingTile::new);
    }

    /** Loads the selected sorted boids, and finds their accelerations from their own flock and from those that it watches. */
    void accelerate(Rings nearest, Watch own, Links links, FlockingSpec rules, Step step) {
        SpatialIndex index = nearest.index.grid;
        index.sorted.load(tile);
        tile.clearAccelerations();
        long partingKey = step.key(CounterRandom.PARTING_STREAM);
        if (nearest.zones.reach > 0) {
            neighbours.accelerate(nearest, own, partingKey);
        } else if (own.zones.reach > 0) {
            neighbours.accelerate(index, own, partingKey);
        }
        for (int i = 0; i < links.size(); i++) {
            neighbours.accelerate(index, links.watch(i), partingKey);
        }
        if (rules.maxAcceleration() > 0) {
            worker.run(Limit.ACCELERATION, limit.between(0, rules.maxAcceleration(), TileTraits.ONES));
        }
    }

    /** Steers and moves the loaded boids by their accelerations, and stores them. */
    void move(FlockingSpec rules, Influences influences) {
        Step step = influences.step;
        if (step.space.has(Edge.TURN)) {
            worker.run(TurnAtEdges.OP, turn.by(step.space.turn));
        }
        motion.keepDirections(influences);
        if (influences.swerve()) {
            tile.copy(tile.velocity, tile.unsteered);
        }
        worker.run(Accelerate.OP, accelerate.over(step.dt));
        motion.steer(influences);
        worker.run(Limit.SPEED, limit.between(rules.minSpeed(), rules.maxSpeed(), motion.traits.of(Trait.SPEED_SCALE)));
        if (rules.minSpeed() > 0) {
            launchResting(rules.minSpeed(), step);
        }
        motion.move(Move.BY_VELOCITY, step.dt, influences);
    }

    private void launchResting(float speed, Step step) {
        for (int i = limit.atRest.next(0, tile.count); i >= 0; i = limit.atRest.next(i + 1, tile.count)) {
            motion.launch(i, speed * limit.scales[i], step);
        }
    }
}
