package misere.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NotationTest {
    private static final Ruleset DAWSON = Ruleset.of("0.137");

    private static List<Position> positions(Ruleset game, String file) {
        return new PositionFile(game, List.of())
                .readAll(file).stream()
                        .map(entry -> entry.position().toPosition())
                        .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {".137", "·137", "0.1370", "0.137(0)", "DAWSON", "Dawson's chess", " dawson "})
    void oneGameHasManySpellings(String typed) {
        assertThat(Ruleset.of(typed)).isEqualTo(DAWSON);
    }

    @ParameterizedTest
    @CsvSource({
        "0.3(1212),0.3(12)",
        "0.312(12),0.3(12)",
        "0.3f,0.3F",
        "4.0,4.0",
        "c.3,C.3",
        "0.(3),0.(3)",
        "dawsons-kayles,0.07",
        "0.3[12],0.3(12)",
        "0.[3],0.(3)",
        "4!.0,grundy",
        "04.30,4.3",
        "0.3!f!,0.3F!",
        "'{1,3,4}',0.3033",
        "'sub{4, 1, 3}',0.3033",
        "'S(1,3,4)',0.3033",
        "'game.heap.Subtraction([2,3,7])',0.0330003",
        "'allbut{2,3,7}',0.3003330(3)",
        "'Subtraction({1,3,4})',0.3033",
        "'{1,4,9,16,25,36,49,64}',0.3003000030000003000000003000000000030000000000003000000000000003",
        "'S(10^6, 65, 1, 65)','{1,65,1000000}'",
        "sub-1-4-100,'{1,4,100}'",
        "allbut-2-64,'allbut{2,64}'",
        "Subtract a square,squares",
        "Treblecross,0.007",
        "guiles,0.15",
        "officers,0.6",
        "Lasker's Nim,4.(3)"
    })
    void aCodeHasOneCanonicalSpelling(String typed, String canonical) {
        assertThat(Ruleset.of(typed).definition()).isEqualTo(canonical);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0.137|7|1+3 2+2 4 5",
                "0.137|3|0 1",
                "0.77|3|1 2 1+1",
                "4.7|2|1 1+1",
                "0.8|5|1+1+2",
                "0.(3)|3|0 1 2",
                "0.3(02)|6|1 3 5",
                "grundy|6|1+5 2+4",
                "0.3F!|9|8 7 1+6 2+5 3+4 1+2+4",
                "4!.[4]|4|1+3 1+2 1+1"
            })
    void optionsFollowTheCode(String game, int heap, String options) {
        assertThat(Ruleset.of(game).options(heap))
                .map(Position::toString)
                .containsExactlyInAnyOrder(options.split(" "));
    }

    @ParameterizedTest
    @CsvSource({
        "0.13G,'''G'''",
        "137,a point",
        "1.37,'0, 4, 8 or C'",
        "kayels,Did you mean kayles?",
        "'',not a game",
        "'{0,2}',from 1",
        "'{1,1000001}',limit of 1000000",
        "'{}',subtraction set",
        "1,quotes",
        "sub1,quotes",
        "8?.0,only ! and []",
        "0.3[12),a point",
        "20.017,a point",
        "!.3,a point"
    })
    void aBadGameIsRefusedWithItsCause(String typed, String cause) {
        assertThatThrownBy(() -> Ruleset.of(typed))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "3+3+20",
                "20 3 3",
                "3,3,20",
                "(3, 3, 20)",
                "2x3+20",
                "2 × 3 + 1X20",
                "3;3;20;;",
                "3\t3\t20",
                "0+3+3+20",
                "3.000000e+00 3E+00 2E+01"
            })
    void onePositionHasManySpellings(String typed) {
        assertThat(DAWSON.parse(typed)).hasToString("3+3+20");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "3+",
                "+3",
                "3++4",
                "-3",
                "3.5",
                "2x",
                "2x3x4",
                "x",
                "(3",
                "2001",
                "100001x1",
                "99999999999",
                "nim:3",
                "1,000x3",
                "1,200",
                "1,200x3",
                "5+1,200",
                "1.000",
                "3-4"
            })
    void aBadPositionIsRefused(String typed) {
        assertThatThrownBy(() -> DAWSON.parse(typed)).isInstanceOf(InputException.class);
    }

    @ParameterizedTest
    @CsvSource({
        "12345 7 5000,7+5000+12345",
        "10^18+3x2,2+2+2+1000000000000000000",
        "10^12x5+7x5,1000000000007x5",
        "0x9+0,0"
    })
    void aLargePositionIsWrittenAsItIsRead(String typed, String written) {
        assertThat(DAWSON.parseLarge(typed)).hasToString(written).isEqualTo(DAWSON.parseLarge(written));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "10^19",
                "10^99999999999",
                "1000000000000000001",
                "10^18x1+1",
                "9223372036854775807x1+1",
                "1,000,000",
                "1E+18",
                "1.23E+04",
                "1.55e+01",
                "2^10",
                "nim:3"
            })
    void aBadLargePositionIsRefused(String typed) {
        assertThatThrownBy(() -> DAWSON.parseLarge(typed)).isInstanceOf(InputException.class);
    }

    @Test
    void aPatternGivesEachCodeWithAMoveOnce() {
        assertThat(new GameList(7).add("0.???").add("4.??").add("kayles").games())
                .hasSize(575);
        assertThat(new GameList(3).add(".1?0").games())
                .map(Ruleset::name)
                .containsExactly("0.1", "0.11", "0.12", "0.13");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0.77\n4.?\n",
                "\uFEFFgame\r\n\"kayles\"\r\n\r\n4.0 # splits\r\n4.1",
                ",game,order\n0,0.77,40\n1,4.0,2\n2,4.1,\n",
                "id,game\n#1,0.77\n# left out\n#2,4.?",
                "0.77 4.0;4.1;;"
            })
    void aListOfGamesReadsAsPeopleSaveIt(String text) {
        assertThat(new GameList(1).addLines(text).games()).map(Ruleset::name).containsExactly("0.77", "4.0", "4.1");
    }

    @Test
    void aPoolNamesEachHeapByItsGame() {
        Ruleset pool = Ruleset.parsePool("nim:3, 0.77:5");
        Position position = pool.parse("2xkayles:5+nim:2");
        assertThat(pool.format(position)).isEqualTo("nim:2+kayles:5+kayles:5");
        assertThat(pool.total(position)).isEqualTo(12);
        assertThat(pool.moves(pool.parse("kayles:3")))
                .map(pool::format)
                .containsExactly("kayles:1", "kayles:2", "kayles:1+kayles:1");
        assertThat(Ruleset.fromDefinition(pool.definition())).isEqualTo(pool);
        assertThatThrownBy(() -> pool.parse("3")).hasMessageContaining("names its game");
        assertThatThrownBy(() -> pool.parse("nim:4")).hasMessageContaining("no heap nim:4");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "3+13\n5x2\n",
                ",position\n,3+13\n,5x2",
                "sep=;\n3.0;13.0\n5x2",
                "\uFEFFposition\r\n3+13\r\n\r\n5×2",
                "# sums\n3\t13 # two\n  \n2 2 2 2 2\n",
                "heap 1;heap 2;heap 3\n3;13;\n;;\n5x2;;\n",
                "\"position\"\r\"3, 13\"\r\"5x2\"\r",
                "3\u00A013\n(5x2),,\n",
                ",0,1\n0,3,13\n1,5x2,\n",
                ",position\n0,3+13\n1,5x2",
                "\"position\"\n\"2\" \"3+13\"\n\"3\" \"5x2\"",
                "\"heap1\" \"heap2\"\n\"1\" 3 13\n\"2\" \"5x2\" 0",
                "\"\",\"position\"\n\"1\",\"3,13\"\n\"2\",\"5x2\"",
                "row position\n1 3+13\n2 5x2",
                "Positions\nheap_a,heap_b\n3,13\n5x2",
                "# heaps, one a cell\n3,13\n5x2",
                "#,position\n1,3+13\n2,5x2",
                "# id,position\n1,3+13\n2,5x2",
                "position #,position\n1,3+13\n2,5x2",
                "position,# of heaps\n3+13,2\n5x2,5",
                "position_id,position\n1,3+13\n2,5x2",
                "position,number of heaps\n3+13,2\n5x2,5",
                "name,position\n\"case #1\",\"(3, 13)\"\nsecond,5x2",
                "name|position\n\"a \"\"b\"\", c\"|(3, 13)\nsad :(| \"5x2\"",
                "Sums for section 3, May 2024\n\nid,heap 1,heap 2\n1,3,13\n2,5x2",
                "position,outcome,winning_moves\n3+13,N,3+10 1+13\nposition,outcome,winning_moves\n5x2,P,",
                "heap_a,note,heap_b\n3,see #4,13\n5x2,,",
                "id,position\n#1,3+13\n# a remark, with a comma\n2,5x2 # ones",
                "# id heap_a heap_b\n7 3 13\n8 5x2 0",
                "# test positions\n3 13\n####\n5x2",
                "# heap sizes\n3 13\n5x2",
                "\"heap_a\"\t\"heap_b\"\t\"note\"\n\"7\"\t3\t13\t\n\"9\"\t\"5x2\"\t\t",
                "id,position,,note\n1,3+13,,x\n2,5x2,see above,",
                "Dawson's chess (0.137): take 1 leaving 0 heaps\nposition   outcome\n3+13       N\n2+2+2+2+2  P"
            })
    void aFileOfPositionsReadsAsPeopleSaveIt(String text) {
        assertThat(positions(DAWSON, text)).containsExactly(Position.of(3, 13), Position.copies(5, 2));
    }

    @ParameterizedTest
    @CsvSource({
        "'3+13\\n\\n4+x',line 3",
        "'position,heaps\\n1,3+13',line 1",
        "'heap,count\\n5,3',line 1",
        "'heap1 heap2\\n1 3 13',line 2",
        "'position\\n\"2\" \"7\"',line 2",
        "'a,b\\n5,3',line 1",
        "'id,position\\n1,3,13',line 2",
        "'id,position\\n1,',line 2",
        "'position\\n1 3+4',line 2",
        "'name,position\\n\"two\\nlines\",3',line 2",
        "'0,3+4\\n1,7',line 1",
        "'\"position\"\\n\"1\",\"7\"',line 2",
        "'Run 7\\n3+4',line 1",
        "'position\\nl3\\n4',line 2",
        "'position\\nnone\\n4',line 2",
        "'3\\nposition',line 2",
        "'3\\n#N/A,13,20',line 2",
        "'3,#DIV/0!,20',line 1",
        "'nim3\\n4',line 1",
        "'l3\\n4',line 1"
    })
    void aFaultInAFileOfPositionsNamesItsLine(String text, String line) {
        assertThatThrownBy(() -> positions(DAWSON, text.replace("\\n", "\n"))).hasMessageStartingWith(line + ":");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "heap_a,heap_b\\n\"1,200\",0|line 2: '1,200' is not one heap",
                "heap_a,heap_b\\n1 200,0|line 2: '1 200' is not one heap",
                "heap_a;heap_b\\n1,200;0|line 2: '1,200' is not one heap",
                "heap\\n1,200|line 2: '1,200' is not one heap",
                "3,5;4|line 1: '3,5' is not one heap",
                "1,200|Write 1200 or 1+200",
                "7\\n1\u202F200|Write 1200 or 1+200",
                "3,4\\n\"1,200\"|Write 1200 or 1+200",
                "id,position\\n1,1 200|Write 1200 or 1+200",
                "0,3,13,20\\n1,9,9,4\\n2,20,0,0|--column",
                "0,3,13,20|--column",
                "1 3 13\\n2 9 9|--column",
                "1;3\\n2;9\\n3;9\\n1;5|--column",
                "position\\n1,3\\n2,9|--column",
                "0,1,2\\n3,13,20|pandas",
                "heap_size,heaps\\n3,5|--column",
                "size,heaps\\n3,5|--column",
                "heap,heap_grundy\\n3,2|--column",
                "heap,heap_g\\n3,2|--column",
                "# heap,count\\n3,2|--column",
                "count\\n3|--column",
                "heap_a;heap_b\\n3;#NV|line 2: '#NV' is not a position",
                "heap_a;heap_b\\n###;3|line 2: '###' is not a position",
                "heap\\n3\\n#NV|line 3: A cell holds",
                "3;#NV|line 1: A cell holds",
                "3;###;4|line 1: A cell holds",
                "id,position,,note\\n1,3,3,x|line 2: '3' stands under no title",
                "# of heaps,heap size\\n2,3|--column",
                "heap,number\\n3,2|--column",
                "heap,#\\n3,2|--column",
                "# count heap\\n2 3|--column",
                "# heap, count\\n3,2|--column",
                "(1, 3, 13)\\n(2, 4, 7)\\n(3, 2, 5)|--column",
                "heap_a\theap_b\tnote\\n1\t3\t13\t\\n2\t4\t7\t\\n|--column",
                "id,position\\n1,3+4\\n2,5\\nTotal tokens,12|line 4: The row looks like a total",
                "name,heap_a,heap_b\\nx,3,4\\ny,5,7\\nGesamt,8,11\\nAvg,4,6|line 4: The row looks like a total",
                "id,heap_a,heap_b\\n1,3,4\\n2,5,6\\n,8,10\\n3,1,1|line 4: The row looks like a total",
                "name,heap_a,heap_b\\nx,3,4\\ny,5,6\\nTotal,8,10|line 4: The row looks like a total"
            })
    void aFileThatReadsInTwoWaysIsRefusedWithItsCure(String text, String message) {
        assertThatThrownBy(() -> positions(DAWSON, text.replace("\\n", "\n")))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "3,4\\n1,200|3+4 1+200",
                "heap_a,heap_b\\n1,200\\n2,5\\n3,5|1+200 2+5 3+5",
                "(1,200)\\n3,13,200\\n1, 200\\n1,2000|1+200 3+13+200 1+200 1+2000",
                "0,0\\n0,1|0 1",
                "1,5|1+5",
                "id,heap\\n1,1\\n2,2\\n3,3|1 2 3",
                "position,outcome\\n1,P\\n2,P\\n3,N|1 2 3",
                "name,heap\\na,1\\nb,2\\nTotal recall,3\\nd,9|1 2 3 9",
                "0\\n1\\n2|0 1 2"
            })
    void aFileThatOnlyLooksDoubtfulIsRead(String text, String sums) {
        assertThat(positions(DAWSON, text.replace("\\n", "\n")))
                .map(Position::toString)
                .containsExactly(sums.split(" "));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFFheap: options\r\n1:0\r\n\r\n4 :\t2×1; 0;;\r\n",
                "# gaps\n4: 1+1, 0, 0 # again\n1: 0",
                "My game\n1: 0\n\"4: 0, 1+1\""
            })
    void aRulesFileReadsAsPeopleSaveIt(String text) {
        Ruleset rules = Ruleset.parseRules(text);
        assertThat(rules.definition()).isEqualTo("1: 0\n4: 0, 1+1\n");
        assertThat(rules.name())
                .isNotEqualTo(Ruleset.parseRules("1: 0\n4: 0, 1").name());
    }

    @ParameterizedTest
    @CsvSource({
        "'1: 0\\n2: 2',loop",
        "'1: 0\\n3: 2',no rule",
        "'1: 0\\n1: 0',already",
        "'1: 0\\n2: 0 1',one option or several",
        "'1: 0\\n2 0',colon",
        "'1: 0\\n3: \"1,1\", 0',one option or several",
        "'a: 0\\nb: \"a, a\"',one option or several",
        "'a: 0\\nb: a, c\\nc: a+b',loop",
        "'a: 0\\nb: c',no rule",
        "'a: 0\\nb: 1',no rule",
        "'a: 0\\na: 0',already",
        "'a: 0\\nb: a a',one option or several",
        "'a: 0\\n2xa: 0',copies of a",
        "'a: 0\\npassed: 0',passed",
        "'Rules\\none: 0\\n2: 0',all names"
    })
    void aFaultInARulesFileNamesItsLineAndCause(String text, String cause) {
        assertThatThrownBy(() -> Ruleset.parseRules(text.replace("\\n", "\n")))
                .hasMessageStartingWith("line 2:")
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource({"'n,left,right\\n1,3,13',left right", "'n,left,right\\n1,3,13',2 3", "'1,3,13',2 3", "'x;13;3',3 2"})
    void namedColumnsAloneAreRead(String text, String columns) {
        assertThat(new PositionFile(DAWSON, List.of(columns.split(" "))).readAll(text.replace("\\n", "\n")))
                .map(PositionFile.PositionOnLine::position)
                .containsExactly(LargePosition.of(3, 13));
    }

    @Test
    void namedHeapsAreNumberedByTheirLongestPlayWhateverTheOrderOfTheirLines() {
        Ruleset rules = Ruleset.parseRules("My game\n2x2: 2x1x2, 0\r\n1x2 : 0;\nL: 1x2 + dot\ndot:");
        assertThat(rules.definition()).isEqualTo("1x2: 0\ndot: \n2x2: 0, 1x2+1x2\nL: 1x2+dot\n");
        assertThat(Ruleset.fromDefinition(rules.definition())).isEqualTo(rules);
        assertThat(rules.parse("(L, 2x2, 2x1x2)")).isEqualTo(Position.of(4, 3, 1, 1));
        assertThat(rules.formatLarge(rules.parseLarge("10^3x2x2"))).isEqualTo("1000x2x2");
        assertThat(rules.name())
                .isNotEqualTo(Ruleset.parseRules("1: 0\n2:\n3: 0, 1+1\n4: 1+2").name());
    }

    @Test
    void aPoolKeepsTheDefinitionThatItsRunsAreStoredUnder() {
        Ruleset pool = Ruleset.parsePool("officers:4,0.007:5,{1,3,4}:6,4!.0:7");
        assertThat(pool.definition()).isEqualTo("0.6:4,0.007:5,0.3033:6,grundy:7");
        assertThat(pool.format(pool.parse("treblecross:5+{1,3,4}:2"))).isEqualTo("0.007:5+0.3033:2");
        assertThat(positions(pool, "officers:1\n0.6:2")).containsExactly(Position.of(1), Position.of(2));
    }

    @Test
    void aListOfGamesKeepsASubtractionSetWhole() {
        assertThat(new GameList(1).addLines("{1, 3} 0.[1?], sub{2,3}\n").games())
                .map(Ruleset::name)
                .containsExactly("0.303", "0.(10)", "0.(1)", "0.033");
    }

    /** From OEIS A125916 and A071074, the known rule for Lasker's Nim, and the tests of CGSuite. */
    @ParameterizedTest
    @CsvSource({
        "guiles,1 1 0 1 1 2 2 1 2 2 1 1 0 1 1 2 2 1 2 2",
        "double-kayles,1 2 3 4 5 6 7 3 2 8 9 7 6 5 4 3 2 8 9 4 5 12",
        "lasker,1 2 4 3 5 6 8 7 9 10 12 11",
        "'allbut{2,3,7}',1 0 1 2 3 2 3 4 5 4 5 6 7 6 7 8 9 8 9 10"
    })
    void aNamedGameHasItsPublishedGrundyValues(String name, String values) {
        GrundySequence found = new GrundySequence(Ruleset.of(name)).extendTo(30, () -> {});
        assertThat(IntStream.rangeClosed(1, 30)
                        .mapToObj(heap -> found.of(heap) + " ")
                        .collect(Collectors.joining()))
                .startsWith(values + " ");
    }

    @Test
    void aStripOfTreblecrossIsTheHeapThatIsTwoLarger() {
        GrundySequence values = new GrundySequence(Ruleset.of("treblecross")).extendTo(15, () -> {});
        for (int cells = 3; cells <= 13; cells++) {
            assertThat(makesThreeFirst(cells, 0, new HashMap<>())).isEqualTo(values.of(cells + 2) != 0);
        }
    }

    private static boolean makesThreeFirst(int cells, int crosses, Map<Integer, Boolean> known) {
        if (!known.containsKey(crosses)) {
            known.put(
                    crosses,
                    IntStream.range(0, cells)
                            .map(cell -> crosses | (1 << cell))
                            .anyMatch(next -> next != crosses
                                    && ((next & (next >> 1) & (next >> 2)) != 0
                                            || !makesThreeFirst(cells, next, known))));
        }
        return known.get(crosses);
    }
}
