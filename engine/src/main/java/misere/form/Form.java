package misere.form;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import misere.budget.SearchStopped;
import misere.game.InputException;
import org.jspecify.annotations.Nullable;

/** A game in Conway's misère canonical form: no option can be pruned, at any depth. Forms compare within one {@link Forms}. */
public final class Form {
    private final Forms forms;
    private final int number;

    Form(Forms forms, int number) {
        this.forms = forms;
        this.number = number;
    }

    /** What one move leaves. */
    public List<Form> options() {
        return Arrays.stream(forms.table.options(number))
                .mapToObj(option -> new Form(forms, option))
                .toList();
    }

    /** The most moves that play can last. */
    public int birthday() {
        return forms.birthday(number);
    }

    /** Whether the player to move loses the sum of this and the company, under misère play. */
    public boolean isLossBeside(Form company) {
        return forms.distinction.isLoss(number, numberOf(company));
    }

    /**
     * A company beside which one of the two is a loss and the other a win. It is empty if they are equal. It is the
     * first in order of birthday if one is born by day 4, and else need not be the simplest.
     */
    public Optional<Form> companyAgainst(Form other) {
        return number == numberOf(other)
                ? Optional.empty()
                : Optional.of(new Form(forms, forms.distinction.company(number, other.number)));
    }

    private int numberOf(Form other) {
        if (!other.forms.equals(forms)) {
            throw new IllegalArgumentException("The two forms come from different instances of Forms.");
        }
        return other.number;
    }

    /**
     * The form as CGSuite prints it, such as {@code *[2[2]321]}.
     *
     * @throws InputException if it is too long
     */
    public String notation() {
        return forms.notation.of(number);
    }

    /** The {@link #notation}, or the birthday of a form whose notation is past a limit. */
    @Override
    public String toString() {
        try {
            return notation();
        } catch (InputException | SearchStopped pastALimit) {
            return "a form born on day " + birthday();
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Form that && forms.equals(that.forms) && number == that.number;
    }

    @Override
    public int hashCode() {
        return number;
    }
}
