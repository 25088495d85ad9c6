package io.github.boids4j.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.google.gson.Gson;
import io.github.boids4j.ActiveBoid;
import io.github.boids4j.Axis;
import io.github.boids4j.Boundary;
import io.github.boids4j.EngineOptions;
import io.github.boids4j.Flock;
import io.github.boids4j.Flocking;
import io.github.boids4j.Force;
import io.github.boids4j.Neighbours;
import io.github.boids4j.Obstacle;
import io.github.boids4j.Oracle;
import io.github.boids4j.Parameter;
import io.github.boids4j.Parameters;
import io.github.boids4j.Preset;
import io.github.boids4j.Schooling;
import io.github.boids4j.Simulation;
import io.github.boids4j.Snapshot;
import io.github.boids4j.Spawn;
import io.github.boids4j.Target;
import io.github.boids4j.World;
import io.github.boids4j.cli.view.Browser;
import io.github.boids4j.cli.view.Page;
import io.github.boids4j.scenario.Scenario;
import io.github.boids4j.scenario.Scene;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The ES module in a browser: its own tests, and the same programs in Java and in JavaScript. */
class LibraryTest {
    private static Site site;
    private static Page page;

    @BeforeAll
    static void open(@TempDir Path folder) throws IOException {
        site = Site.writtenIn(folder);
        for (String script : List.of("library.test.js", "twins.js")) {
            Files.copy(Path.of("src/test/js", script), site.folder.resolve(script));
        }
        page = new Page(Browser.open(folder));
        page.browser.get(site.address("checks.html").toString());
    }

    @AfterAll
    static void close() {
        site.close();
        if (page != null) {
            page.browser.quit();
        }
    }

    static List<Scenario> scenarios() {
        return Scenario.all();
    }

    @TestFactory
    Stream<DynamicTest> theModulesOwnTests() {
        String tests = "(await import('./library.test.js')).tests";
        return ((List<?>) page.browser.executeScript("return Object.keys(" + tests + ")"))
                .stream()
                        .map(name -> dynamicTest(
                                name.toString(),
                                () -> page.browser.executeScript("await " + tests + "[arguments[0]]()", name)));
    }

    @ParameterizedTest
    @MethodSource("scenarios")
    void aSnapshotMovesBothWays(Scenario scenario) throws IOException {
        try (Scene scene = scenario.start(700, -3, EngineOptions.fastest())) {
            run(scene, 10);
            byte[] back = Base64.getDecoder().decode((String) twin("resumeScene", saved(scene.getSimulation()), 10));
            run(scene, 10);
            assertThat(Base64.getEncoder().encodeToString(back)).isEqualTo(saved(scene.getSimulation()));
            try (Scene resumed = Scene.resume(new ByteArrayInputStream(back), EngineOptions.fastest())) {
                assertThat(run(resumed, 10)).isEqualTo(run(scene, 10));
            }
        }
    }

    /** It takes the keys from the scene, so it reaches every rule that a parameter switches on. */
    @ParameterizedTest
    @MethodSource("scenarios")
    void randomSettingsGiveTheSameBitsAndTheSameRefusals(Scenario scenario) {
        SplittableRandom random = new SplittableRandom(scenario.getName().hashCode());
        for (int seed = 0; seed < 2; seed++) {
            List<Map<String, String>> changes = new ArrayList<>();
            List<String> outcomes = new ArrayList<>();
            try (Scene scene = scenario.start(150, seed, EngineOptions.named("scalar"))) {
                for (int i = 0; i < 60; i++) {
                    List<Parameter> parameters = scene.getParameters();
                    Parameter parameter = parameters.get(random.nextInt(parameters.size()));
                    changes.add(Map.of(parameter.getKey(), valueFor(parameter, scene, random)));
                    try {
                        scene.set(changes.getLast());
                        outcomes.add(scene.get(parameter.getKey()) + " " + run(scene, 2));
                    } catch (IllegalArgumentException e) {
                        outcomes.add(e.getMessage());
                    }
                }
            }
            assertThat(twin("tune", scenario.getName(), 150, seed, new Gson().toJson(changes)))
                    .as("%s", changes)
                    .isEqualTo(outcomes);
        }
    }

    /** The browser finds a cell in a way of its own, which holds only near the origin. */
    @ParameterizedTest
    @ValueSource(strings = {"unity-grid", "kaigen"})
    void fishFarAwayShareTheSameCells(String scenario) throws IOException {
        Map<String, String> settings = Map.of("boundary", "open", "cell-size", "1");
        try (Scene scene = Scenario.named(scenario).start(300, 1, EngineOptions.named("scalar"), settings)) {
            for (float far : new float[] {0x1p22f, -0x1p22f, -0x3p22f, 9e8f, -9e8f}) {
                for (int offset = -3; offset <= 3; offset++) {
                    scene.getFlock().add3d(far + offset, 5, 5, offset, 1, 0);
                    scene.getFlock().add3d(far + offset, 5, 5, 1, 0, offset);
                }
            }
            Object inBrowser = twin("resumeScene", saved(scene.getSimulation()), 3);
            run(scene, 3);
            assertThat(inBrowser).isEqualTo(saved(scene.getSimulation()));
        }
    }

    @Test
    void theSameProgramGivesTheSameSnapshot() throws IOException {
        World world = World.box3d(300, 200, 100)
                .withOrigin3d(-10, 0.1f, 5)
                .turning(20, 300)
                .withBoundary(Axis.X, Boundary.WRAP);
        try (Simulation simulation =
                Simulation.builder(world).seed(Long.MIN_VALUE).dt(0.02f).build()) {
            Flock birds = simulation.addFlock("birds", Flocking.defaults());
            Flock hawks = simulation.addFlock("hawks", Flocking.defaults());
            Flock fish = simulation.addFlock("fish", Schooling.defaults());
            Parameters.set(birds, Map.of("field-of-view", "217.3", "cohesion.radius", "30.1"));
            birds.spawn(600, Spawn.shell3d(100, 100, 50, 10.3f, 47.7f));
            hawks.resize(5, Spawn.box3d(0, 10, 10, 50, 60, 70));
            fish.spawn(300, Spawn.uniform());
            birds.remove(birds.add3d(1, 2, 30, 4, 5, 6) - 400);

            Target roost = simulation.addTarget3d(150, 100, 50);
            Obstacle rock = simulation.addObstacle3d(200, 90, 40).setRadius(5).setBox3d(30, 20, 10);
            birds.seek(roost);
            fish.seek(roost);
            birds.avoid(rock);
            birds.flee(hawks, 40, 9);
            hawks.chase(birds, 80, 3);
            birds.setForce("wind", Force.wind3d(1, 2, 3));
            birds.setForce("swirl", Force.vortex3d(roost, 40, 0, 1, 1).withRadius(70));
            birds.setForce("noise", Force.noise(25));
            hawks.setForce("pull", Force.attract(roost, 11));
            hawks.setForce("push", Force.repel(roost, 50).withRadius(20));
            hawks.setForce("tether", Force.spring(roost, 0.3f));
            hawks.setForce("home", Force.seek(List.of(roost), 8));
            hawks.setForce("rocks", Force.avoid(List.of(rock), 30, 90));
            fish.setRules(Preset.FISH.schooling().scaled(0.7f, 1));
            fish.alignWith(birds, 25, 2);
            fish.avoid(simulation.addObstacle3d(0, 0, 20).setCapsule3d(30, 40, 20, 90, 70, 60, 9));
            rock.setRotation3d(1, 2, 3, 4);
            fish.setForce("wander", Force.wander(0.3f, 30));
            fish.setForce("way", Force.navigate(List.of(roost), 20, 2));
            birds.setForce("flow", Force.flow3d(2, 1, 1, new float[] {1, 0, 0, 0, 1, 1}, 3));
            birds.setForce("path", Force.path3d(new float[] {0, 0, 9, 99, 9, 9, 99, 99, 50}, true, 15, 2));
            hawks.setForce("land", Force.arrive(roost, 60, 4));
            simulation.remove(simulation.addFlock("moths", Flocking.defaults()));
            birds.setBehaviour("follow", boid -> follow(boid, hawks));
            hawks.setBatchBehaviour("drag", batch -> {
                for (int i = 0; i < batch.getSize(); i++) {
                    batch.velocities(Axis.Y)[i] *= 0.5f;
                }
            });
            for (int step = 0; step < 40; step++) {
                roost.moveTo3d(150 + step, 100, 50);
                simulation.step();
            }
            assertThat(twin("program")).isEqualTo(saved(simulation));

            String midway = saved(simulation);
            simulation.step();
            assertThat(twin("resumeProgram", midway)).isEqualTo(Oracle.hex(Oracle.digest(simulation)));
        }
    }

    private static void follow(ActiveBoid boid, Flock hawks) {
        int crowd = boid.within(15).getSize();
        Neighbours nearest = boid.nearest(hawks, 1);
        boid.accelerate3d(nearest.dx(0) * boid.random(), crowd + 0.1f, (float) (boid.getId() % 7));
    }

    private static String valueFor(Parameter parameter, Scene scene, SplittableRandom random) {
        return switch (parameter.getType()) {
            case FLAG -> Boolean.toString(random.nextBoolean());
            case CHOICE ->
                parameter.getChoices().get(random.nextInt(parameter.getChoices().size()));
            case INTEGER -> Integer.toString(random.nextBoolean() ? 1 << random.nextInt(8) : random.nextInt(-2, 40));
            case NUMBER -> {
                double now = Double.parseDouble(scene.get(parameter.getKey()));
                yield Double.toString((now == 0 ? 3 : now) * Math.max(0, random.nextDouble(-0.2, 2.2)));
            }
        };
    }

    private static String run(Scene scene, int steps) {
        for (int step = 0; step < steps; step++) {
            scene.step();
        }
        return Oracle.hex(Oracle.digest(scene.getSimulation()));
    }

    private static String saved(Simulation simulation) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Snapshot.save(simulation, bytes);
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }

    private static Object twin(String function, Object... arguments) {
        return page.browser.executeScript(
                "return (await import('./twins.js'))." + function + "(...arguments)", arguments);
    }
}
