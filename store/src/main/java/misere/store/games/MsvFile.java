package misere.store.games;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import misere.analysis.Quotient;
import misere.game.Code;
import misere.game.Convention;
import misere.game.InputException;
import misere.game.Ruleset;
import misere.solution.Claim;
import misere.solution.Solution;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/**
 * The files in which Aaron Siegel's MisereSolver keeps a misère quotient: a zip archive of one XML document. It has the
 * code, each generator's product with each element, the P-portion, and the pretending function from heap 0.
 */
public final class MsvFile {
    private static final int MAX_BYTES = 64 << 20;
    private static final String NIM = "0.[3]";

    private MsvFile() {}

    /**
     * What a file claims. Only its form is checked here: {@link Claim#confirm} holds it to the rules. The claim is of the
     * expected game if that has the file's code, since Nim and {@code 0.(3)} share one.
     */
    public static Claim read(Path file, Optional<Ruleset> expected) {
        try (ZipInputStream zip = new ZipInputStream(new FileInputStream(file.toFile()))) {
            if (zip.getNextEntry() == null) {
                throw new InputException("It is not a .msv file, which is a zip archive.");
            }
            byte[] xml = zip.readNBytes(MAX_BYTES + 1);
            if (xml.length > MAX_BYTES) {
                throw new InputException("It unpacks past the limit of " + (MAX_BYTES >> 20) + " MB.");
            }
            return claim(parse(xml), expected);
        } catch (InputException e) {
            throw new InputException(file + ": " + e.getMessage());
        } catch (ZipException | EOFException | IllegalArgumentException e) {
            throw new InputException(file + ": The zip archive is damaged or cut short.");
        } catch (IOException e) {
            throw new InputException("Cannot read " + e.getMessage() + ".");
        }
    }

    private static Document parse(byte[] xml) {
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            DocumentBuilder builder = factory.newDocumentBuilder();
            builder.setErrorHandler(new DefaultHandler());
            return builder.parse(new ByteArrayInputStream(xml));
        } catch (SAXException | IOException | ParserConfigurationException e) {
            throw new InputException("It does not hold the XML of a .msv file.");
        }
    }

    private static Claim claim(Document document, Optional<Ruleset> expected) {
        Element presentation = element(document, "Presentation");
        String code = presentation.getAttribute("rules");
        Ruleset game = expected.filter(named -> code(named).equals(code))
                .orElseGet(() -> Ruleset.of(code.equals(NIM) ? "nim" : code));
        List<int[]> products = Stream.of(text(document, "Actions").split("]", -1))
                .map(row -> numbers(row, "Actions"))
                .filter(row -> row.length > 0)
                .toList();
        int[] elementOfHeap = numbers(text(document, "PretendingFunction"), "PretendingFunction");
        if (!presentation.getAttribute("toHeap").equals(Integer.toString(elementOfHeap.length - 1))) {
            throw new InputException("Its pretending function does not end at the heap that toHeap names.");
        }
        return new Claim(game, products, numbers(text(document, "PPortion"), "PPortion"), elementOfHeap);
    }

    private static Element element(Document document, String tag) {
        if (document.getElementsByTagName(tag).item(0) instanceof Element found) {
            return found;
        }
        throw new InputException("It has no " + tag + " element.");
    }

    private static String text(Document document, String tag) {
        return element(document, tag).getTextContent();
    }

    private static int[] numbers(String list, String tag) {
        try {
            return Pattern.compile("[\\s,\\[\\]{}]+")
                    .splitAsStream(list)
                    .filter(word -> !word.isEmpty())
                    .mapToInt(Integer::parseInt)
                    .toArray();
        } catch (NumberFormatException e) {
            throw new InputException("Its " + tag + " element is not a list of numbers.");
        }
    }

    /** Refuses a game or a convention that the format has no words for. */
    public static void requireWritable(Ruleset game, Convention convention) {
        if (game.code().filter(Code::isSpelled).isEmpty() || convention != Convention.MISERE) {
            throw new InputException(
                    "A .msv file holds only a code of up to 64 digits, Nim or Grundy's game, under misère play.");
        }
    }

    /** The name under which MisereSolver keeps a game's file. */
    public static String name(Ruleset game) {
        return "q-" + code(game) + ".msv";
    }

    private static String code(Ruleset game) {
        return switch (game.definition()) {
            case "grundy" -> "4!.0";
            case "nim" -> NIM;
            default -> game.definition().replace('(', '[').replace(')', ']');
        };
    }

    /** The file for the last finite quotient of a solution. */
    public static byte[] bytes(Solution solution) {
        requireWritable(solution.ruleset(), solution.convention());
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(file)) {
            zip.putNextEntry(new ZipEntry("quotient.xml"));
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(zip, "US-ASCII");
            write(solution.ruleset(), solution.quotient(), xml);
            xml.close();
        } catch (IOException | XMLStreamException e) {
            throw new IllegalStateException(e);
        }
        return file.toByteArray();
    }

    private static void write(Ruleset game, Quotient quotient, XMLStreamWriter xml) throws XMLStreamException {
        List<Integer> heaps = quotient.generatorHeaps();
        List<List<Integer>> products = heaps.stream()
                .map(heap -> IntStream.range(0, quotient.order())
                        .mapToObj(x -> quotient.times(x, quotient.elementOfHeap(heap)))
                        .toList())
                .toList();
        xml.writeStartElement("MisereSolver");
        xml.writeAttribute("version", "1.0");
        xml.writeStartElement("Presentation");
        xml.writeAttribute("rules", code(game));
        xml.writeAttribute("toHeap", Integer.toString(quotient.largestHeap()));
        xml.writeStartElement("Quotient");
        xml.writeAttribute("numGens", Integer.toString(heaps.size()));
        leaf("Actions", products, xml);
        leaf("PPortion", quotient.pPortion().toString().replace('[', '{').replace(']', '}'), xml);
        xml.writeEndElement();
        leaf(
                "PretendingFunction",
                IntStream.rangeClosed(0, quotient.largestHeap())
                        .mapToObj(quotient::elementOfHeap)
                        .toList(),
                xml);
        xml.writeEndElement();
        leaf("ExpansionHeaps", expansionHeaps(quotient), xml);
        xml.writeEndDocument();
    }

    /** Heap 0 and those at which the quotient grew. A generator's first heap may have been told apart only later. */
    private static List<Integer> expansionHeaps(Quotient quotient) {
        List<Integer> heaps = new ArrayList<>(List.of(0));
        int order = 1;
        for (int heap : quotient.generatorHeaps()) {
            int next = quotient.at(heap).order();
            if (next > order) {
                heaps.add(heap);
            }
            order = next;
        }
        return heaps;
    }

    private static void leaf(String tag, Object text, XMLStreamWriter xml) throws XMLStreamException {
        xml.writeStartElement(tag);
        xml.writeCharacters(text.toString());
        xml.writeEndElement();
    }
}
