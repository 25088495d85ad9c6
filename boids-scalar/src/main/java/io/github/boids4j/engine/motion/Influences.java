package io.github.boids4j.engine.motion;

import io.github.boids4j.engine.kernel.Op;
import io.github.boids4j.internal.geometry.Edge;
import io.github.boids4j.internal.geometry.Space;
import io.github.boids4j.internal.solid.Body;
import io.github.boids4j.internal.store.Memory;
import io.github.boids4j.spi.FlockSetup;
import io.github.boids4j.spi.FlockState;
import io.github.boids4j.spi.FlockingSpec;
import io.github.boids4j.spi.Hook;
import io.github.boids4j.spi.ModelSpec;
import io.github.boids4j.spi.SchoolingSpec;
import io.github.boids4j.spi.Step;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that acts on one flock beside its model's own rules, as it stands in this step. All workers read it. */
public final class Influences {
    public final FlockState flock;
    public final Step step;

    final Forces forces;
    List<Hook> behaviours = List.of();
    List<Hook> constraints = List.of();

    /** The speed below which braking turns a boid, or 0. */
    float swerveFloor;

    /** The speed that a boid keeps when it slides along a solid. */
    float slideFloor;

    /** No boid moves faster, unless its own speed is scaled. */
    float topSpeed;

    boolean limitsFlight;

    /** The limits of flight, for a step of {@link #limitedDt}. */
    float chord2, steepest;

    private float limitedDt = Float.NaN;
    private @Nullable FlockSetup setup;
    private boolean suitsAnyThread;

    public Influences(FlockState flock, Step step, Memory memory) {
        forces = new Forces(memory);
        this.flock = flock;
        this.step = step;
    }

    public static List<Op<?>> operations(FlockSetup setup, Space space) {
        List<Op<?>> ops = new ArrayList<>(Forces.operations(setup));
        if (space.has(Edge.TURN)) {
            ops.add(TurnAtEdges.OP);
        }
        if (setup.model().flight().limits(space.dimensions)) {
            ops.add(LimitFlight.OP);
        }
        if (swerveFloor(setup.model()) > 0) {
            ops.add(Swerve.OP);
        }
        return ops;
    }

    @SuppressWarnings("ReferenceEquality") // A setup is replaced whenever it changes.
    public void update() {
        if (setup != flock.setup) {
            list(flock.setup);
        }
        if (limitsFlight && limitedDt != step.dt) {
            limitedDt = step.dt;
            chord2 = flock.setup.model().flight().chord2(step.dt);
            steepest = flock.setup.model().flight().steepest(step.space.dimensions);
        }
        forces.update(step.space, topSpeed * step.dt);
    }

    /** Whether there is a force or a behaviour. */
    public boolean steer() {
        return !forces.isEmpty() || !behaviours.isEmpty();
    }

    /** Whether the boids are all alike, and go where their model's rules send them. */
    public boolean areNone() {
        return !steer()
                && constraints.isEmpty()
                && !swerve()
                && !limitsFlight
                && !step.space.has(Edge.TURN)
                && flock.store.rows().extras().isEmpty();
    }

    public boolean haveSolids() {
        return forces.solidCount > 0;
    }

    /** The obstacles that a school's own rules flee: those that it heeds and that are only points. */
    public List<Body> pointsOfSchool() {
        return forces.pointsOfSchool();
    }

    /** Gives back the memory of all that the next step can make again. */
    public void free() {
        forces.free();
    }

    public boolean swerve() {
        return swerveFloor > 0;
    }

    public boolean suitAnyThread() {
        return suitsAnyThread;
    }

    private static float swerveFloor(ModelSpec model) {
        return switch (model) {
            case FlockingSpec flocking -> flocking.swerving() ? flocking.minSpeed() : 0;
            case SchoolingSpec school -> school.swerving() ? Float.POSITIVE_INFINITY : 0;
        };
    }

    private void list(FlockSetup newSetup) {
        forces.list(newSetup, step.space);
        behaviours = hooks(newSetup, Hook.Stage.STEER);
        constraints = hooks(newSetup, Hook.Stage.CONSTRAIN);
        suitsAnyThread = newSetup.hooks().stream().allMatch(Hook::anyThread);
        swerveFloor = swerveFloor(newSetup.model());
        slideFloor = newSetup.model() instanceof FlockingSpec rules ? rules.minSpeed() : 1;
        topSpeed = newSetup.model().topSpeed();
        limitsFlight = newSetup.model().flight().limits(step.space.dimensions);
        limitedDt = Float.NaN;
        setup = newSetup;
    }

    private static List<Hook> hooks(FlockSetup setup, Hook.Stage stage) {
        return setup.hooks().stream().filter(hook -> hook.stage() == stage).toList();
    }
}
