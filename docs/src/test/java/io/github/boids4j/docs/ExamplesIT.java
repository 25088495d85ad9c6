package io.github.boids4j.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Builds the examples with a Maven of their own against the jars just built, and runs them as users would. */
@Tag("slow")
class ExamplesIT {
    private static final String VECTOR_FLAG = "--add-modules=jdk.incubator.vector";

    @TempDir
    static Path projects;

    @BeforeAll
    static void build() throws Exception {
        copyExamples();
        fetchThroughTheUsualRepository();
        Path maven = Path.of(System.getProperty("maven.home"), "bin", OS.WINDOWS.isCurrentOs() ? "mvn.cmd" : "mvn");
        String repository = "-Dmaven.repo.local=" + System.getProperty("examples.repository");
        Outcome.of(projects, List.of(maven.toString(), "--batch-mode", "--quiet", repository, "package"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            chase  | chase.Chase   | caught 160, digest 160f8a5828afe6de
            school | school.School | 5000 fish, digest c41a7b331ed550e9
            sweep  | sweep.SweepKt | 8000.0,2,100,0.149329874943883,6a3ab14d835fbb27
            """)
    void everyWayToRunGivesThePinnedResult(String name, String mainClass, String lastLine) throws Exception {
        String jars = "target/" + name + ".jar" + File.pathSeparator + "target/lib";
        Outcome modules = java(name, "--module-path", jars, "--module", name + "/" + mainClass);
        Outcome classes = java(name, VECTOR_FLAG, "--class-path", jars + "/*", mainClass);
        Outcome shaded = java(name, VECTOR_FLAG, "-jar", "target/" + name + "-all.jar");
        Outcome noFlag = java(name, "--class-path", jars + "/*", mainClass);

        assertThat(modules.out()).last().isEqualTo(lastLine);
        assertThat(List.of(classes, shaded, noFlag)).extracting(Outcome::out).containsOnly(modules.out());
        for (Outcome fast : List.of(modules, classes, shaded)) {
            assertThat(engines(fast))
                    .isNotEmpty()
                    .allMatch(line -> line.matches("engine parallel \\(\\d+-bit vector.*"));
            assertThat(warnings(fast)).isEmpty();
        }
        assertThat(engines(noFlag)).isNotEmpty().allMatch(line -> line.startsWith("engine parallel (scalar"));
        assertThat(warnings(noFlag)).singleElement().asString().contains("--add-modules jdk.incubator.vector");
    }

    @Test
    void theFrameRateDoesNotChangeTheGame() throws Exception {
        assertThat(java("chase", "-jar", "target/chase-all.jar", "30").out())
                .last()
                .isEqualTo("caught 160, digest 160f8a5828afe6de");
    }

    @Test
    void theOneDependencyBringsNothingButTheLibrary() {
        assertThat(projects.resolve("chase/target/lib").toFile().list())
                .extracting(jar -> jar.replaceFirst("-\\d.*", ""))
                .containsExactlyInAnyOrder("boids-api", "boids-scalar", "boids-vector", "boids-parallel");
    }

    private static Outcome java(String example, String... arguments) throws Exception {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.add("-Duser.language=en");
        command.addAll(List.of(arguments));
        return Outcome.of(projects.resolve(example), command);
    }

    private static List<String> engines(Outcome run) {
        return run.err().stream().filter(line -> line.startsWith("engine ")).toList();
    }

    /** The JVM itself always warns of an incubator module. */
    private static List<String> warnings(Outcome run) {
        return run.err().stream()
                .filter(line -> line.startsWith("WARNING") && !line.contains("Using incubator modules"))
                .toList();
    }

    private static void copyExamples() throws IOException {
        Path examples = Page.ROOT.resolve("docs/examples");
        try (Stream<Path> files = Files.walk(examples)) {
            for (Path file :
                    files.filter(Files::isRegularFile).map(examples::relativize).toList()) {
                if (!file.toString().contains("target" + File.separator)) {
                    Files.createDirectories(projects.resolve(file).getParent());
                    Files.copy(examples.resolve(file), projects.resolve(file));
                }
            }
        }
    }

    /** Saves downloading again the plugins that the main build already has. */
    private static void fetchThroughTheUsualRepository() throws IOException {
        String usual = "<id>usual</id><url>%s</url><releases><checksumPolicy>ignore</checksumPolicy></releases>"
                .formatted(Path.of(System.getProperty("maven.repository")).toUri());
        String repositories = """
                <repositories><repository>%s</repository></repositories>
                <pluginRepositories><pluginRepository>%s</pluginRepository></pluginRepositories>
                """.formatted(usual, usual);
        Path pom = projects.resolve("pom.xml");
        Files.writeString(pom, Files.readString(pom).replace("</project>", repositories + "</project>"));
    }
}
