package misere.cli.command;

import static picocli.CommandLine.Model.UsageMessageSpec.SECTION_KEY_OPTION_LIST;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import misere.cli.options.Obeys;
import misere.cli.options.Shared;
import misere.game.Convention;
import picocli.CommandLine;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Which options a command takes, how its help groups them, and what it says when it is misused. */
public final class Usage {
    private Usage() {}

    /** Leaves a command the shared options that it {@link Obeys}. */
    public static void narrow(CommandLine command) {
        CommandSpec spec = command.getCommandSpec();
        Obeys obeys = spec.userObject().getClass().getAnnotation(Obeys.class);
        if (obeys == null) {
            return;
        }
        List<Shared> used = List.of(obeys.value());
        for (Shared shared : Shared.values()) {
            for (OptionSpec option : used.contains(shared) ? List.<OptionSpec>of() : options(spec, shared)) {
                spec.remove(option);
                if (shared == Shared.PLAY && obeys.only().length > 0) {
                    spec.addOption(onlyFor(obeys.only()[0], option, spec.name()));
                } else if (shared.holdsAnyway(used)) {
                    spec.addOption(option.toBuilder().hidden(true).build());
                }
            }
        }
        command.getHelpSectionMap().put(SECTION_KEY_OPTION_LIST, Usage::inGroups);
    }

    private static List<OptionSpec> options(CommandSpec spec, Shared shared) {
        return spec.options().stream()
                .filter(option -> shared.names().contains(option.longestName()))
                .toList();
    }

    private static OptionSpec onlyFor(Convention ending, OptionSpec play, String command) {
        return play.toBuilder()
                .hidden(true)
                .defaultValue(ending.toString())
                .converters(typed -> {
                    if (!typed.equalsIgnoreCase(ending.toString())) {
                        throw new TypeConversionException("'" + command + "' is about "
                                + (ending == Convention.MISERE ? "misère" : ending) + " play alone");
                    }
                    return ending;
                })
                .build();
    }

    private static String inGroups(Help help) {
        List<OptionSpec> own = new ArrayList<>(help.commandSpec().options());
        Map<String, List<OptionSpec>> groups = new LinkedHashMap<>();
        for (Shared shared : Shared.values()) {
            for (OptionSpec option : options(help.commandSpec(), shared)) {
                own.remove(option);
                if (!option.hidden()) {
                    groups.computeIfAbsent(shared.heading(), first -> new ArrayList<>())
                            .add(option);
                }
            }
        }
        List<OptionSpec> helps = own.stream()
                .filter(option -> option.usageHelp() || option.versionHelp())
                .toList();
        groups.put("Help", helps);
        own.removeAll(helps);
        StringBuilder text = new StringBuilder(help.optionListExcludingGroups(own));
        groups.forEach((heading, options) -> text.append(help.createHeading("%n" + heading + ":%n"))
                .append(help.optionListExcludingGroups(options)));
        return text.toString();
    }

    /** One line that names the fault, and what may have been meant. */
    public static String misused(ParameterException e) {
        CommandSpec command = e.getCommandLine().getCommandSpec();
        String fault = String.valueOf(e.getMessage()).replaceFirst("\\.$", "") + ".";
        if (e instanceof UnmatchedArgumentException unmatched) {
            String word = unmatched.getUnmatched().get(0);
            if (command.parent() == null) {
                fault = "'" + word + "' is not a command."
                        + (word.startsWith("-") ? " Options go after the command." : suggestions(unmatched));
            } else if (unmatched.isUnknownOption()) {
                String name = word.replaceFirst("=.*", "");
                fault = "'" + command.name() + "' takes no " + name + "." + instead(name, unmatched);
            }
        }
        return fault + " See '" + command.qualifiedName() + " --help'.";
    }

    private static String instead(String name, UnmatchedArgumentException e) {
        OptionSpec play = e.getCommandLine().getCommandSpec().findOption("--play");
        if (Shared.METHOD.names().contains(name) && play != null && !play.hidden()) {
            return " For a second opinion on a quotient use 'monoid --every-heap' or 'box --method plain'.";
        }
        boolean isShared =
                Stream.of(Shared.values()).anyMatch(shared -> shared.names().contains(name));
        return isShared ? "" : suggestions(e);
    }

    private static String suggestions(UnmatchedArgumentException e) {
        List<String> close = e.getSuggestions().stream().limit(3).toList();
        return close.isEmpty() ? "" : " Did you mean " + String.join(" or ", close) + "?";
    }
}
