package io.github.pafl.maven.internal.report;

import io.github.pafl.engine.internal.explanation.model.GraphView;
import io.github.pafl.engine.internal.recording.Failure;
import io.github.pafl.engine.internal.support.Printable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes a suspect's graph in Graphviz's language. */
final class DotWriter {
  private static final int MAX_TEXT = 90;
  private static final String PATH = "color=\"#b3261e\", penwidth=2.5";

  private DotWriter() {}

  static String write(GraphView graph, Pages pages) {
    StringBuilder dot =
        new StringBuilder(
            """
        digraph suspect {
          graph [fontname=Courier, fontsize=11, labeljust=l, color="#8a8a8a", nodesep=0.3, ranksep=0.3];
          node [shape=box, style=filled, fillcolor=white, fontname=Courier, fontsize=11, height=0.3, color="#8a8a8a", fontcolor="#595959"];
          edge [fontname=Courier, fontsize=10, color="#8a8a8a"];
        """);
    Map<Integer, List<Integer>> calls =
        IntStream.range(0, graph.nodes().size())
            .boxed()
            .collect(
                Collectors.groupingBy(
                    i -> graph.nodes().get(i).call(), LinkedHashMap::new, Collectors.toList()));
    for (List<Integer> call : calls.values()) {
      dot.append("  subgraph cluster")
          .append(call.get(0))
          .append(" {\n    label=")
          .append(label(List.of(graph.nodes().get(call.get(0)).method())))
          .append(";\n");
      // Graphviz puts first what it reads first, which keeps a loop's way back pointing up.
      call.stream()
          .sorted(Comparator.comparingInt(i -> graph.nodes().get(i).line()))
          .forEach(i -> node(i, graph.nodes().get(i), pages, dot));
      dot.append("  }\n");
    }
    for (GraphView.Edge edge : graph.edges()) {
      dot.append("  n")
          .append(edge.from())
          .append(" -> n")
          .append(edge.to())
          .append(" [")
          .append(edge.taken() ? PATH + ", weight=8" : "style=dashed")
          .append(edge.label().isEmpty() ? "" : ", label=" + label(List.of(" " + edge.label())))
          .append("];\n");
    }
    return dot.append("}\n").toString();
  }

  private static void node(int index, GraphView.Node node, Pages pages, StringBuilder dot) {
    List<String> rows =
        new ArrayList<>(
            List.of((index == 0 ? "=> " : "") + node.line() + "  " + node.text().strip()));
    node.values().forEach(value -> rows.add("      " + value));
    dot.append("    n").append(index).append(" [label=").append(label(rows));
    if (node.ran()) {
      dot.append(", fontcolor=black, ").append(PATH);
    }
    if (index == 0) {
      dot.append(", peripheries=2, fillcolor=\"#ffe3de\"");
    }
    String href = node.file() == null ? "" : pages.href(node.file(), node.line());
    if (!href.isEmpty()) {
      dot.append(", tooltip=\"Open the source\", href=\"").append(href).append('"');
    }
    dot.append("];\n");
  }

  /** In a quoted label, Graphviz acts on backslashes and on HTML's entities. */
  private static String label(List<String> rows) {
    return rows.stream()
        .map(
            row ->
                Printable.line(Failure.cut(row, MAX_TEXT))
                        .replace("\\", "\\\\")
                        .replace("\"", "\\\"")
                        .replace("&", "&amp;")
                    + "\\l")
        .collect(Collectors.joining("", "\"", "\""));
  }
}
