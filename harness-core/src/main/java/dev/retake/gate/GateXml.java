package dev.retake.gate;

import dev.retake.report.Figures;
import dev.retake.report.GateReport.Verdict;
import java.io.StringWriter;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** A verdict as JUnit XML. INCONCLUSIVE is an error, since CI shows a skipped test as green. */
final class GateXml {
  private GateXml() {}

  static String of(GateResult result) {
    var text = new StringWriter();
    try {
      XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
      xml.writeStartDocument("UTF-8", "1.0");
      xml.writeStartElement("testsuite");
      xml.writeAttribute("name", "retake gate");
      xml.writeAttribute("tests", "1");
      xml.writeAttribute("failures", result.verdict() == Verdict.BLOCK ? "1" : "0");
      xml.writeAttribute("errors", result.verdict() == Verdict.INCONCLUSIVE ? "1" : "0");
      xml.writeStartElement("testcase");
      xml.writeAttribute("classname", "retake.gate");
      xml.writeAttribute("name", legal(Figures.plain(result.report().arm())));
      if (result.passed()) {
        xml.writeStartElement("system-out");
      } else {
        xml.writeStartElement(result.verdict() == Verdict.BLOCK ? "failure" : "error");
        xml.writeAttribute("type", result.verdict().name());
        xml.writeAttribute("message", legal(Figures.plain(String.join(" ", result.reasons()))));
      }
      xml.writeCharacters(legal(GateText.published(result)));
      xml.writeEndDocument();
      xml.close();
    } catch (XMLStreamException e) {
      throw new IllegalStateException(e);
    }
    return text + "\n";
  }

  private static String legal(String text) {
    return text.replaceAll("[\\p{Cs}\\x{fffe}\\x{ffff}]", "?");
  }
}
