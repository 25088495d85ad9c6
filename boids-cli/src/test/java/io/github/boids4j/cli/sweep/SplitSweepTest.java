package io.github.boids4j.cli.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.boids4j.cli.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The table is the same however the work is split: among threads, machines or sittings. */
class SplitSweepTest {
    private static final String SWEEP = SweepTest.SMALL + " --vary noise=0.5,1,2 --seeds 1..2";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(ints = {2, 4, 7})
    void threadsAndShardsGiveOneTable(int parts) {
        Path whole = sweep("whole.csv", "--threads 1");
        assertThat(sweep("threads.csv", "--engine parallel --threads " + parts)).hasSameBinaryContentAs(whole);

        Stream<Path> shards = IntStream.iterate(parts, i -> i > 0, i -> i - 1)
                .mapToObj(i -> sweep(i + ".csv", "--shard " + i + "/" + parts));
        Outcome.of(Stream.concat(Stream.of("merge --output", at("merged.csv")), shards)
                        .toArray())
                .assertSucceeded();
        assertThat(at("merged.csv")).hasSameBinaryContentAs(whole);
        assertThat(at("merged.csv.toml")).hasSameBinaryContentAs(at("whole.csv.toml"));
    }

    @Test
    void aMergeTakesOnlyAllTheShardsOfOneSweep() throws IOException {
        Path first = sweep("1.csv", "--shard 1/3");
        Path second = sweep("2.csv", "--shard 2/3");
        Outcome.of("merge", first, second).assertRefused("lacks the shards [3/3]");
        Outcome.of("merge", first, second, sweep("other.csv", "--shard 3/3 --set width=9"))
                .assertRefused("another sweep", "width is 9");
        Outcome.of("merge", first, second, sweep("3.csv", "--shard 3/3"), "--output", first)
                .assertRefused("would overwrite");
        Files.writeString(second, "\n", StandardOpenOption.APPEND);
        Outcome.of("merge", first, second, at("3.csv")).assertRefused("2.csv has changed");
    }

    @Test
    void oneShardNeverReplacesAnother() {
        Outcome.of(SWEEP, "--shard 2/2 --output", sweep("a.csv", "--shard 1/2")).assertRefused("holds shard 1/2");
    }

    @Test
    void aFinishedTableIsNotComputedAgain() {
        assertThat(Outcome.of(SWEEP, "--output", sweep("a.csv", "--threads 1"))
                        .assertSucceeded()
                        .err())
                .contains("6 of the 6 runs are done already");
    }

    @Test
    void aJournalNeverReplacesAFileOfTheUsers() throws IOException {
        Path mine = Files.writeString(at("a.csv.journal"), "mine");
        Outcome.of(SWEEP, "--output", at("a.csv")).assertRefused("would overwrite");
        assertThat(mine).hasContent("mine");
    }

    @Tag("slow")
    @Test
    @Timeout(300)
    void aSweepThatIsKilledGoesOnAndMixesInNothingElse() throws Exception {
        String sweep = "sweep --engine scalar --scenario vicsek --boids 20 --steps 50 --seeds 1..600 --output";
        Path table = at("a.csv");
        Path journal = Journal.beside(table);
        Process process = Outcome.start(sweep, table, "--threads 1");
        try {
            Outcome.await(
                    process,
                    () -> Files.exists(journal) && Files.readString(journal).contains("\n2,"));
        } finally {
            process.destroyForcibly().waitFor();
        }
        assertThat(table).doesNotExist();
        Files.writeString(journal, "599,0.5,0.2", StandardOpenOption.APPEND);

        Outcome.of(sweep, table, "--skip 1").assertRefused("skip is 0, not 1");
        Outcome.of(sweep, table, "--set noise=2").assertRefused("noise is unset, not 2");
        Outcome.of(sweep, table, "--shard 1/2").assertRefused("shard is 1/1, not 1/2");
        assertThat(Outcome.of(sweep, table).assertSucceeded().err()).contains("of the 600 runs are done already");
        assertThat(journal).doesNotExist();
        Outcome.of(sweep, at("unbroken.csv")).assertSucceeded();
        assertThat(table).hasSameBinaryContentAs(at("unbroken.csv"));
    }

    private Path sweep(String name, String options) {
        String sweep = options.contains("--engine") ? SWEEP.replace("--engine scalar ", "") : SWEEP;
        Outcome.of(sweep, options, "--output", at(name)).assertSucceeded();
        return at(name);
    }

    private Path at(String name) {
        return folder.resolve(name);
    }
}
