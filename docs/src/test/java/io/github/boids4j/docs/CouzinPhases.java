package io.github.boids4j.docs;

import io.github.boids4j.Axis;
import io.github.boids4j.Boid;
import io.github.boids4j.EngineOptions;
import io.github.boids4j.Flock;
import io.github.boids4j.Measures;
import io.github.boids4j.scenario.Scenario;
import io.github.boids4j.scenario.Scene;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Prints couzin.svg: each phase after 4,000 steps, seen along the axis of its milling or else across its heading. */
final class CouzinPhases {
    private static final int PANEL = 260;
    private static final double PIXELS_PER_UNIT = 9;

    private record Phase(String name, int orientation, int attraction) {}

    private record Vec(double x, double y, double z) {
        Vec plus(Vec b) {
            return new Vec(x + b.x, y + b.y, z + b.z);
        }

        Vec cross(Vec b) {
            return new Vec(y * b.z - z * b.y, z * b.x - x * b.z, x * b.y - y * b.x);
        }

        double dot(Vec b) {
            return x * b.x + y * b.y + z * b.z;
        }

        Vec unit() {
            double length = Math.sqrt(dot(this));
            return new Vec(x / length, y / length, z / length);
        }
    }

    private CouzinPhases() {}

    static void main() {
        List<Phase> phases = List.of(
                new Phase("Swarm", 0, 14),
                new Phase("Torus", 1, 14),
                new Phase("Dynamic parallel", 4, 14),
                new Phase("Highly parallel", 10, 10));
        print("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %d 300' font-family='sans-serif' ", 4 * PANEL);
        print("font-size='15' text-anchor='middle'>%n<rect width='100%%' height='100%%' fill='#0b1020'/>%n");
        for (Phase phase : phases) {
            Map<String, String> widths =
                    Map.of("orientation.width", "" + phase.orientation, "attraction.width", "" + phase.attraction);
            try (Scene scene = Scenario.named("couzin").start(100, 1, EngineOptions.named("scalar"), widths)) {
                for (int step = 0; step < 4000; step++) {
                    scene.step();
                }
                print("<g transform='translate(%d 135)'>%n", PANEL * phases.indexOf(phase) + PANEL / 2);
                draw(scene.getFlock());
                print(
                        "<text y='148' fill='#dde4f4'>%s: %d, %d</text></g>%n",
                        phase.name, phase.orientation, phase.attraction);
            }
        }
        print("</svg>%n");
    }

    private static void draw(Flock fish) {
        Vec heading = new Vec(0, 0, 0), spin = heading;
        Vec[] p = new Vec[fish.getSize()], v = new Vec[p.length];
        for (int i = 0; i < p.length; i++) {
            Boid one = fish.boid(fish.idAt(i));
            p[i] = new Vec(
                    one.getX() - Measures.centroid(fish, Axis.X),
                    one.getY() - Measures.centroid(fish, Axis.Y),
                    one.getZ() - Measures.centroid(fish, Axis.Z));
            v[i] = new Vec(one.getVx(), one.getVy(), one.getVz()).unit();
            heading = heading.plus(v[i]);
            spin = spin.plus(p[i].cross(v[i]));
        }
        Vec up = spin.cross(heading).unit();
        Vec right = Measures.milling(fish) > 0.5 ? up.cross(spin).unit() : heading.unit();
        for (int i = 0; i < p.length; i++) {
            double x = PIXELS_PER_UNIT * p[i].dot(right), y = PIXELS_PER_UNIT * p[i].dot(up);
            double dx = v[i].dot(right), dy = v[i].dot(up);
            print(
                    "<path d='M%.1f %.1fL%.1f %.1f %.1f %.1fz' fill='hsl(%.0f 80%% 68%%)'/>%n",
                    x + 6 * dx,
                    y + 6 * dy,
                    x - 4 * dx - 2.4 * dy,
                    y - 4 * dy + 2.4 * dx,
                    x - 4 * dx + 2.4 * dy,
                    y - 4 * dy - 2.4 * dx,
                    (Math.toDegrees(Math.atan2(dy, dx)) + 560) % 360);
        }
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency, and this file runs by itself.
    private static void print(String format, Object... values) {
        System.out.printf(Locale.ROOT, format, values);
    }
}
