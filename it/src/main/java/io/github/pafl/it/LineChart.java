package io.github.pafl.it;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Panels of curves over one x axis, as SVG. Curves differ in their dashes as well as in colour. */
final class LineChart {
  private static final String[] COLOURS = {
    "#0072b2", "#d55e00", "#009e73", "#cc79a7", "#333333", "#e69f00"
  };
  private static final String[] DASHES = {"none", "7 3", "2 3", "9 3 2 3", "4 4", "12 4"};
  private static final int WIDTH = 280;
  private static final int HEIGHT = 200;
  private static final int MARGIN = 60;
  private static final int TICKS = 5;

  private final String xLabel;
  private final String yLabel;
  private final double[] xs;
  private final List<String> panels = new ArrayList<>();

  LineChart(String xLabel, String yLabel, double[] xs) {
    this.xLabel = xLabel;
    this.yLabel = yLabel;
    this.xs = xs;
  }

  LineChart panel(String title, Map<String, double[]> curves, double yMax) {
    double xMax = xs[xs.length - 1];
    StringBuilder svg = new StringBuilder();
    svg.append(text(WIDTH / 2, -12, "text-anchor='middle' font-weight='bold'", title));
    svg.append(text(WIDTH / 2, HEIGHT + 32, "text-anchor='middle'", xLabel));
    svg.append(text(-HEIGHT / 2, -34, "text-anchor='middle' transform='rotate(-90)'", yLabel));
    for (int tick = 0; tick <= TICKS; tick++) {
      int x = WIDTH * tick / TICKS;
      int y = HEIGHT - HEIGHT * tick / TICKS;
      svg.append("<path d='M%d 0V%dM0 %dH%d' stroke='#ddd'/>\n".formatted(x, HEIGHT, y, WIDTH));
      svg.append(
          text(x, HEIGHT + 15, "text-anchor='middle'", "%.0f".formatted(xMax * tick / TICKS)));
      svg.append(text(-6, y + 4, "text-anchor='end'", "%.0f".formatted(yMax * tick / TICKS)));
    }
    int index = 0;
    for (Map.Entry<String, double[]> curve : curves.entrySet()) {
      double[] ys = curve.getValue();
      String points =
          IntStream.range(0, xs.length)
              .mapToObj(
                  i -> "%.1f,%.1f".formatted(WIDTH * xs[i] / xMax, HEIGHT - HEIGHT * ys[i] / yMax))
              .collect(joining(" "));
      String stroke =
          "fill='none' stroke-width='1.6' stroke='%s' stroke-dasharray='%s'"
              .formatted(COLOURS[index], DASHES[index]);
      // The legend goes into the corner that the curves move away from.
      int y = 14 * index++ + (ys[0] < ys[ys.length - 1] ? HEIGHT - 14 * curves.size() : 12);
      svg.append(
          "<polyline points='%s' %s/>\n<path d='M%d %dh28' %2$s/>\n"
              .formatted(points, stroke, WIDTH - 125, y));
      svg.append(text(WIDTH - 92, y + 4, "", curve.getKey()));
    }
    panels.add(svg.toString());
    return this;
  }

  void write(Path file, int columns) throws IOException {
    int across = WIDTH + MARGIN + 20;
    int down = HEIGHT + MARGIN + 20;
    StringBuilder svg = new StringBuilder();
    svg.append(
        "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' font-family='sans-serif' font-size='11'>\n"
            .formatted(across * columns, down * ((panels.size() + columns - 1) / columns)));
    svg.append("<rect width='100%' height='100%' fill='white'/>\n");
    for (int i = 0; i < panels.size(); i++) {
      svg.append(
          "<g transform='translate(%d %d)'>\n%s</g>\n"
              .formatted(
                  MARGIN + across * (i % columns), 35 + down * (i / columns), panels.get(i)));
    }
    Files.writeString(file, svg.append("</svg>\n"));
  }

  private static String text(int x, int y, String attributes, String content) {
    return "<text x='%d' y='%d' %s>%s</text>\n".formatted(x, y, attributes, content);
  }
}
