package io.github.boids4j.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs the real command on tiny cases, and checks everything but the times. */
class CommandTest {
    private static final String ONCE = " -bm ss -wi 0 -i 2 ";

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @TempDir
    Path folder;

    @BeforeAll
    static void runBesideRealBenchmarks() {
        System.setProperty("jmh.ignoreLock", "true");
    }

    @Tag("slow")
    @Test
    void everyRunOfAForkEndsWithThePinnedDigest() throws IOException {
        assertThat(run("baselines -bm ss -wi 1 -i 2 -p scenario=kaigen -p boids=1003 -p steps=50 -p engine=scalar"))
                .isZero();

        assertThat(column("baselines", "engine")).endsWith("boids4j scalar");
        assertThat(column("baselines", "digest")).containsOnly("3610f381788a2d13");
        assertThat(out.toString(UTF_8)).contains("3610f381788a2d13");
        assertThat(folder.resolve("baselines.svg")).exists();
    }

    @Test
    void theOtherJmhPartsFillTheirTables() throws IOException {
        assertThat(run("peers passes population copy -f 0" + ONCE
                        + "-p scenario=adams -p boids=200 -p steps=3 -p engine=scalar"))
                .isZero();

        assertThat(column("peers", "engine"))
                .contains("Java, all pairs", "MASON 14 Flockers", "gdx-ai 1.8.2", "boids4j scalar");
        assertThat(column("passes", "pass")).hasSizeGreaterThan(1).endsWith("whole step");
        assertThat(column("population", "operation")).contains("step", "replace 1%", "replace 1% and step");
        assertThat(column("copy", "layout")).containsExactly("position", "direction", "matrix");
    }

    @Test
    void memoryCountsTheNativeColumns() throws IOException {
        assertThat(run("memory -p scenario=kaigen -p boids=100000 -p engine=scalar"))
                .isZero();

        int sixFloatsAndAnId = 6 * Float.BYTES + Long.BYTES;
        assertThat(rows("memory").getFirst().get("native_bytes_per_boid").getAsDouble())
                .isBetween(1.0 * sixFloatsAndAnId, 2.0 * sixFloatsAndAnId);
    }

    @Test
    void aCaseThatFailsIsReportedAndTheRestGoOn() throws IOException {
        assertThat(run("memory -p scenario=adams -p boids=50000000,10 -p engine=scalar -jvmArgsAppend -Xmx64m"))
                .isOne();

        assertThat(out.toString(UTF_8)).contains("FAILED: ", "boids=50000000", "memory limit");
        assertThat(column("memory", "boids")).containsExactly("10");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            step                  | part is 'step', but must be one of baselines,
            -p scenario=bats      | scenario is 'bats', but must be one of
            -p boids=0            | boids is '0', but must be a whole number
            -p boids=999999999999 | from 1 to 250000000
            -p boid=5             | with a key among boids,
            -p                    | must be KEY=VALUE
            -f many               | many
            --fast                | fast
            -t 2                  | use -p threads=N
            -bm thrpt             | -bm must be one of
            --out=                | --out needs the name of a folder
            """)
    void badInputGetsOneLine(String args, String cause) {
        assertThat(run(args)).isEqualTo(2);

        assertThat(err.toString(UTF_8)).contains(cause).hasLineCount(1);
        assertThat(folder).isEmptyDirectory();
    }

    private int run(String args) {
        String[] words = Stream.concat(Stream.of("--out", folder.toString()), Stream.of(args.split(" ", -1)))
                .toArray(String[]::new);
        return Command.run(words, new PrintStream(out, true, UTF_8), new PrintStream(err, true, UTF_8));
    }

    private List<String> column(String part, String key) throws IOException {
        return rows(part).stream().map(row -> row.get(key).getAsString()).toList();
    }

    private List<JsonObject> rows(String part) throws IOException {
        return JsonParser.parseString(Files.readString(folder.resolve("results.json")))
                .getAsJsonObject()
                .getAsJsonObject("parts")
                .getAsJsonObject(part)
                .getAsJsonArray("rows")
                .asList()
                .stream()
                .map(JsonElement::getAsJsonObject)
                .toList();
    }
}
