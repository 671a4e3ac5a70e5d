package misere.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportTest {
    @TempDir
    Path data;

    private Path page() {
        return data.resolve("page.html");
    }

    /** Writes the page of a question, or of the run that a job leaves. Returns it without its scripts. */
    private String write(String command) throws IOException {
        if (!command.endsWith("--out")) {
            Outcome.of(data, command);
        }
        Outcome written = Outcome.of(data, command.endsWith("--out") ? command : "report --out", page());
        assertThat(written.code()).as(written.err()).isZero();
        String html = Files.readString(page());
        return html.substring(0, html.indexOf("<script>"));
    }

    @Test
    void aReportGivesItsRowsItsStandingAndACommandThatReproducesIt() throws IOException {
        assertThat(write("staircase --to 24 --cut 9"))
                .contains("<td>24</td><td>82</td><td>46</td>", "only a floor", "forecast")
                .contains("misere staircase --game '0.137' --play misere --to 24 --positions 3 --tests 2 --cut 9")
                .doesNotContain("src=", "href=");
    }

    @Test
    void anUnfinishedRunSaysSo() throws IOException {
        assertThat(write("staircase --method plain --to 30 --time-limit 1s --memory 128m"))
                .contains("unfinished");
    }

    @Test
    void aFolderNamedWithMarkupStaysText() throws IOException {
        Outcome.of(data, "genus --to 3");
        Files.move(data.resolve("genus-0.137-misere"), data.resolve("<img src=x>"));
        assertThat(write("report --out")).contains("&lt;img src=x>").doesNotContain("<img");
    }

    /** Run with -Dchromium=PATH. */
    @ParameterizedTest
    @EnabledIfSystemProperty(named = "chromium", matches = ".+")
    @CsvSource({
        "staircase --to 30,3,normal play",
        "genus --to 30,3,new and wild",
        "heaps --to 30,3,Grundy value",
        "quotient --game nim --play pass --to 5,3,P-portion",
        "plane --game nim --play pass 2 4 --size 9 --out,1,heaps of 4",
        "box --game nim --to 3 --size 3 --out,1,classes",
        "monoid --to 9 --table --out,1,ab^2"
    })
    void aBrowserDrawsEveryFigureAndOffersItAsSvg(String command, int figures, String label) throws IOException {
        write(command);
        Process browser = new ProcessBuilder(
                        System.getProperty("chromium"),
                        "--headless",
                        "--no-sandbox",
                        "--host-resolver-rules=MAP * ~NOTFOUND",
                        "--user-data-dir=" + data.resolve("profile"),
                        "--dump-dom",
                        page().toUri().toString())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        String dom = new String(browser.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        String drawn = dom.substring(0, dom.indexOf("<script>"));
        assertThat(Pattern.compile("href=\"data:image/svg\\+xml").matcher(drawn).results())
                .hasSize(figures);
        assertThat(drawn).contains(">" + label + "</text>");
    }
}
