package misere.cli;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.GeneralCodingRules.ACCESS_STANDARD_STREAMS;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("misere");

    /** Each may lean only on those before it. */
    private static final List<String> LAYERS = List.of(
            "misere.checker..",
            "misere.game..",
            "misere.budget..",
            "misere.internal.search.threads..",
            "misere.internal.search.key..",
            "misere.internal.search.memo..",
            "misere.internal.search.diagram..",
            "misere.internal.search.reduction..",
            "misere.form..",
            "misere.internal.search.domain..",
            "misere.internal.search.table..",
            "misere.internal.search.lossset..",
            "misere.internal.search.solver..",
            "misere.internal.search.plain..",
            "misere.internal.search.sweep..",
            "misere.internal.search.plan..",
            "misere.internal.quotient.automaton..",
            "misere.internal.quotient.monoid..",
            "misere.internal.search.closure..",
            "misere.search..",
            "misere.analysis..",
            "misere.rule..",
            "misere.solution.table..",
            "misere.solution.stored..",
            "misere.solution",
            "misere.job",
            "misere.job.internal..",
            "misere.store..",
            "misere.cli..");

    @Test
    void dependenciesPointOneWay() {
        for (int i = 1; i < LAYERS.size(); i++) {
            noClasses()
                    .that()
                    .resideInAPackage(LAYERS.get(i - 1))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(LAYERS.subList(i, LAYERS.size()).toArray(String[]::new))
                    .check(PRODUCT);
        }
    }

    @Test
    void theEngineOpensNoFileAndTheLibrariesPrintNothing() {
        noClasses()
                .that()
                .resideOutsideOfPackages("misere.store..", "misere.cli..", "misere.checker..")
                .and()
                .doNotHaveFullyQualifiedName("misere.budget.Machine")
                .should()
                .dependOnClassesThat(resideInAnyPackage("java.io..", "java.nio.file..", "java.nio.channels..")
                        .and(not(assignableTo(IOException.class))))
                .check(PRODUCT);
        noClasses()
                .that()
                .resideOutsideOfPackages("misere.cli..", "misere.checker..")
                .should(ACCESS_STANDARD_STREAMS)
                .check(PRODUCT);
    }

    @Test
    void theCommandLineUsesOnlyWhatAnyProgramCan() {
        noClasses()
                .that()
                .resideInAPackage("misere.cli..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("misere..internal..")
                .check(PRODUCT);
    }

    @Test
    void nothingUsesTheNetwork() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAPackage("java.net..")
                .check(PRODUCT);
    }

    @Test
    void noTwoTypesShareAName() {
        assertThat(PRODUCT.stream()
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.isEmpty() && !name.equals("package-info")))
                .doesNotHaveDuplicates();
    }
}
