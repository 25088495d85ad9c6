package io.github.boids4j.scenario;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.boids4j.EngineOptions;
import io.github.boids4j.Oracle;
import io.github.boids4j.suite.TestedEngines;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class PinnedRunsTest {
    /** The table that {@code ./boids verify} checks. */
    private static final String TABLE = "/io/github/boids4j/cli/pinned.tsv";

    record Row(String scenario, int boids, int steps, long seed, long sink, String digest) {
        static Row parse(String line) {
            String[] cells = line.split("\t", -1);
            return new Row(
                    cells[0],
                    Integer.parseInt(cells[1]),
                    Integer.parseInt(cells[2]),
                    Long.parseLong(cells[3]),
                    Long.parseLong(cells[4]),
                    cells[5]);
        }

        /** Small enough for a vector width that the processor lacks, which the JVM emulates slowly. */
        boolean isSmall() {
            return boids * steps <= 60_000;
        }

        boolean isBig() {
            return boids * steps > 1_000_000;
        }
    }

    static Stream<Arguments> small() throws IOException {
        return onEveryEngine(Row::isSmall);
    }

    static Stream<Arguments> big() throws IOException {
        return onEveryEngine(Row::isBig);
    }

    static Stream<Arguments> middling() throws IOException {
        return onEveryEngine(row -> !row.isSmall() && !row.isBig());
    }

    @Tag("widths")
    @ParameterizedTest
    @MethodSource("small")
    void smallRunsMatchAtEveryVectorWidth(Row row, String engine) {
        check(row, engine);
    }

    @ParameterizedTest
    @MethodSource("middling")
    void middlingRunsMatch(Row row, String engine) {
        check(row, engine);
    }

    @Tag("slow")
    @ParameterizedTest
    @MethodSource("big")
    void bigRunsMatch(Row row, String engine) {
        check(row, engine);
    }

    @Test
    void theTableHoldsEveryScenarioAndKorusPublishedSink() throws IOException {
        assertThat(rows().stream().map(Row::scenario).distinct())
                .containsExactlyElementsOf(
                        Scenario.all().stream().map(Scenario::getName).toList());
        assertThat(rows()).contains(new Row("unity-grid", 100_000, 100, 1, 592_303_452, "939255357814ca4a"));
    }

    private static void check(Row row, String engine) {
        EngineOptions options = EngineOptions.named(engine).withThreads(3);
        try (Scene scene = Scenario.named(row.scenario()).start(row.boids(), row.seed(), options)) {
            Scenes.run(scene, row.steps());
            assertThat(Oracle.sink(scene.getSimulation())).isEqualTo(row.sink());
            assertThat(Oracle.hex(Oracle.digest(scene.getSimulation()))).isEqualTo(row.digest());
        }
    }

    private static Stream<Arguments> onEveryEngine(Predicate<Row> wanted) throws IOException {
        return rows().stream()
                .filter(wanted)
                .flatMap(row -> TestedEngines.all().stream().map(engine -> Arguments.of(row, engine)));
    }

    private static List<Row> rows() throws IOException {
        try (InputStream in = PinnedRunsTest.class.getResourceAsStream(TABLE)) {
            return new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .skip(1)
                    .map(Row::parse)
                    .toList();
        }
    }
}
