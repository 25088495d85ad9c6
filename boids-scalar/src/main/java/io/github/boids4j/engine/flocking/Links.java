package io.github.boids4j.engine.flocking;

import io.github.boids4j.engine.schedule.PassScheduler;
import io.github.boids4j.engine.spatial.SpatialIndex;
import io.github.boids4j.spi.FlockSetup;
import io.github.boids4j.spi.FlockingSpec;
import java.util.ArrayList;
import java.util.List;

/** A flock's links that have any reach in this step, each with a {@link Watch} on the other flock. */
final class Links {
    private final SpatialIndex observers;
    private final FlockingModel.Others others;
    private final List<FlockSetup.Link> active = new ArrayList<>();

    /** Spare ones are kept, so that a step allocates nothing. */
    private final List<Watch> watches = new ArrayList<>();

    Links(SpatialIndex observers, FlockingModel.Others others) {
        this.observers = observers;
        this.others = others;
    }

    /** Unless the links are weighed, each sum is taken as it is. */
    void find(List<FlockSetup.Link> links, int boids, FlockingSpec senses, boolean weighs, PassScheduler scheduler) {
        active.clear();
        for (int i = 0; boids > 0 && i < links.size(); i++) {
            FlockSetup.Link link = links.get(i);
            if (link.reach() > 0) {
                if (size() == watches.size()) {
                    watches.add(new Watch(observers, false));
                }
                watch(size()).aimAt(senses, link, weighs ? link.weight() : 1, others.index(link, boids), scheduler);
                active.add(link);
            }
        }
    }

    int size() {
        return active.size();
    }

    FlockSetup.Link link(int number) {
        return active.get(number);
    }

    Watch watch(int number) {
        return watches.get(number);
    }
}
