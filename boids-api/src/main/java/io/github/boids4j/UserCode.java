package io.github.boids4j;

import io.github.boids4j.internal.math.CounterRandom;
import io.github.boids4j.internal.param.Names;
import io.github.boids4j.internal.param.Range;
import io.github.boids4j.spi.Block;
import io.github.boids4j.spi.FlockSetup;
import io.github.boids4j.spi.ForceSpec;
import io.github.boids4j.spi.Hook;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs a user's behaviour on the engine's blocks, and names the boid at which it fails. */
final class UserCode implements Consumer<Block> {
    private final Flock flock;
    private final String name;
    private final long stream;
    private final Hook.Stage stage;
    private final BatchBehaviour code;
    private final @Nullable Batch[] batchOfWorker;

    private UserCode(Flock flock, String name, Hook.Stage stage, BatchBehaviour code) {
        this.flock = flock;
        this.name = Names.check("a behaviour's name", name);
        this.stage = stage;
        this.code = Objects.requireNonNull(code, "behaviour");
        stream = CounterRandom.stream(name);
        batchOfWorker = new Batch[flock.data.simulation.engine.threads()];
    }

    static Hook hook(Flock flock, String name, Hook.Stage stage, Threading threading, BatchBehaviour code) {
        boolean anyThread = Objects.requireNonNull(threading, "threading") == Threading.ANY_THREAD;
        return new Hook(name, stage, anyThread, new UserCode(flock, name, stage, code));
    }

    static List<String> names(FlockSetup setup) {
        return Stream.concat(
                        setup.forces().stream().map(ForceSpec::name),
                        setup.hooks().stream().map(Hook::name))
                .toList();
    }

    static BatchBehaviour eachBoid(Behaviour behaviour) {
        Objects.requireNonNull(behaviour, "behaviour");
        return batch -> {
            for (int i = 0, size = batch.getSize(); i < size; i++) {
                behaviour.apply(batch.boid(i));
            }
        };
    }

    @Override
    public void accept(Block block) {
        Batch batch = batchOfWorker[block.worker];
        if (batch == null) {
            batch = new Batch(new ActiveBoid(flock, stage == Hook.Stage.CONSTRAIN));
            batchOfWorker[block.worker] = batch;
        }
        ActiveBoid boid = batch.boid;
        batch.begin(block, stream);
        try {
            code.apply(batch);
            checkVelocities(block, boid);
        } catch (Exception e) { // Kotlin lambdas throw checked exceptions too.
            throw new BehaviourException(name, flock, boid.getId(), e);
        } finally {
            boid.end();
        }
    }

    /** A batch writes to the arrays directly, past the checks of the setters. This also notes a boid that stops. */
    private void checkVelocities(Block block, ActiveBoid boid) {
        float[] vx = block.velocity[0];
        float[] vy = block.velocity[1];
        float[] vz = block.velocity[2];
        // C2 vectorises this loop, and the next is seldom needed. A NaN ends up in both.
        float least = Float.POSITIVE_INFINITY, most = 0;
        for (int i = 0, count = block.count; i < count; i++) {
            float size = Math.abs(vx[i]) + Math.abs(vy[i]) + Math.abs(vz[i]);
            least = Math.min(least, size);
            most = Math.max(most, size);
        }
        for (int i = 0; i < block.count && !(least > 0 && Float.isFinite(most)); i++) {
            if (!Float.isFinite(vx[i]) || !Float.isFinite(vy[i]) || !Float.isFinite(vz[i])) {
                boid.index = i;
                Range.FINITE.checkVelocity(vx[i], vy[i], vz[i]);
            } else if (vx[i] == 0 && vy[i] == 0 && vz[i] == 0) {
                flock.data.hasStopped = true;
            }
        }
    }
}
