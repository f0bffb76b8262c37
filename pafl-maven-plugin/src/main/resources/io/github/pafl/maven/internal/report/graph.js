// Lays a graph out with Viz.js, and lets the reader zoom and pan it.
/* exported GraphPane */
/* global onKeys, part */

/** @typedef {new () => {renderSVGElement(dot: string): Promise<SVGSVGElement>}} VizClass */

class GraphPane {
  /** @param {HTMLElement} pane */
  constructor(pane) {
    this.pane = pane;
    this.x = 0;
    this.y = 0;
    this.scale = 1;
    this.wanted = "";
    /** @type {InstanceType<VizClass> | undefined} */
    this.viz = undefined;
    // A pinch arrives as a wheel with Ctrl. Any other scrolls the page.
    pane.addEventListener("wheel", (event) => {
      if (event.ctrlKey || event.metaKey) {
        event.preventDefault();
        const { left, top } = pane.getBoundingClientRect();
        this.zoom(
          Math.exp(-Math.max(-30, Math.min(30, event.deltaY)) / 200),
          event.clientX - left,
          event.clientY - top,
        );
      }
    });
    pane.addEventListener("dragstart", (event) => event.preventDefault());
    pane.addEventListener("pointermove", (event) => {
      if (event.buttons === 1) {
        // From here on it is a drag, and no click on a node's link.
        if (Math.abs(event.movementX) + Math.abs(event.movementY) > 2) {
          pane.setPointerCapture(event.pointerId);
        }
        this.pan(event.movementX, event.movementY);
      }
    });
    const [closer, further] = [() => this.zoom(1.25), () => this.zoom(0.8)];
    part("zoom-in").onclick = closer;
    part("zoom-out").onclick = further;
    part("fit").onclick = () => this.fit();
    onKeys(pane, {
      ArrowLeft: () => this.pan(60, 0),
      ArrowRight: () => this.pan(-60, 0),
      ArrowUp: () => this.pan(0, 60),
      ArrowDown: () => this.pan(0, -60),
      "+": closer,
      "=": closer,
      "-": further,
      0: () => this.fit(),
    });
  }

  /** @param {string} dot "" for no graph */
  async show(dot) {
    if (dot === this.wanted) {
      return;
    }
    this.wanted = dot;
    this.pane.replaceChildren();
    try {
      if (document.readyState !== "complete") {
        // Viz.js is the last script to load.
        await new Promise((resolve) => addEventListener("load", resolve));
      }
      this.viz ??= new /** @type {VizClass} */ (Reflect.get(window, "Viz"))();
      const svg = dot && (await this.viz.renderSVGElement(dot));
      if (svg && dot === this.wanted) {
        this.pane.replaceChildren(svg);
        this.fit();
      }
    } catch {
      // Viz.js is of no more use after an error.
      this.viz = undefined;
      this.pane.textContent =
        "Viz" in window
          ? "This graph is too large to lay out. Lower pafl.graphMaxBlocks."
          : "The report's file viz.js is missing.";
    }
  }

  /** Shows the whole graph or, if that could not be read, the part around the suspect. */
  fit() {
    const least = 0.7;
    const svg = this.pane.querySelector("svg");
    const suspect = [...this.pane.querySelectorAll(".node > title")].find(
      (title) => title.textContent === "n0",
    )?.parentElement;
    if (svg && suspect) {
      const { clientWidth, clientHeight } = this.pane;
      const whole = Math.min(1, clientWidth / svg.clientWidth, clientHeight / svg.clientHeight);
      this.scale = Math.max(least, whole);
      this.pan(0, 0);
      const box = (whole < least ? suspect : svg).getBoundingClientRect();
      const { left, top } = this.pane.getBoundingClientRect();
      this.pan(
        left + (clientWidth - box.width) / 2 - box.left,
        top + (clientHeight - box.height) * (whole < least ? 0.8 : 0.5) - box.top,
      );
    }
  }

  /** @param {number} wanted */
  zoom(wanted, x = this.pane.clientWidth / 2, y = this.pane.clientHeight / 2) {
    const factor = Math.max(0.2, Math.min(3, this.scale * wanted)) / this.scale;
    this.scale *= factor;
    this.pan((x - this.x) * (1 - factor), (y - this.y) * (1 - factor));
  }

  /**
   * @param {number} right
   * @param {number} down
   */
  pan(right, down) {
    this.x += right;
    this.y += down;
    this.pane
      .querySelector("svg")
      ?.style.setProperty("transform", `translate(${this.x}px, ${this.y}px) scale(${this.scale})`);
  }
}
