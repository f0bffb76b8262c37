// Adds colour, search and keys to pages that are whole without it.
/* global address, onKeys */
"use strict";

/** @typedef {typeof import("prismjs")} PrismApi */
/** @typedef {import("prismjs").TokenStream} TokenStream */

/**
 * @template {Element} T
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T[]}
 */
function all(parent, selector, type) {
  return [...parent.querySelectorAll(selector)].flatMap((element) =>
    element instanceof type ? [element] : [],
  );
}

/**
 * Colours a listing whole and then cuts it into its lines, which keeps block comments right.
 * @param {HTMLElement} listing
 * @param {PrismApi} prism
 */
function highlight(listing, prism) {
  const cells = all(listing, ".row > code", HTMLElement);
  const text = cells.map((cell) => cell.textContent).join("\n");
  // An excerpt may begin inside a comment, or end inside one.
  const opening = /^(?:(?!\/\*)[^"])*\*\//.test(text) ? "/*" : "";
  const grammar = prism.languages[listing.dataset.language ?? "java"];
  const lines = [document.createDocumentFragment()];
  /**
   * @param {TokenStream} stream
   * @param {string} type
   */
  const add = (stream, type) => {
    if (Array.isArray(stream)) {
      stream.forEach((token) => add(token, type));
    } else if (typeof stream !== "string") {
      add(stream.content, stream.type);
    } else {
      stream.split("\n").forEach((part, index) => {
        if (index > 0) {
          lines.push(document.createDocumentFragment());
        }
        const span = document.createElement("span");
        span.className = type && `token ${type}`;
        span.textContent = part;
        lines[lines.length - 1].append(span);
      });
    }
  };
  add(prism.tokenize(`${opening}\n${text}`, grammar), "");
  cells.forEach((cell, index) => cell.replaceChildren(lines[index + 1]));
}

/** Shows one level of the ranking at a time, narrowed by the search and the filters. */
function filterRanking() {
  const [filters] = all(document, "#filters", HTMLElement);
  if (!filters) {
    return;
  }
  const [search] = all(filters, "input", HTMLInputElement);
  const [show, module] = all(filters, "select", HTMLSelectElement);
  const [matches] = all(filters, "output", HTMLOutputElement);
  const levels = all(document, ".level", HTMLElement);
  /** @param {HTMLElement} row */
  const isShown = (row) =>
    show.value === "top"
      ? Number(row.dataset.first) <= 10
      : show.value === "all" || row.hasAttribute(`data-${show.value}`);
  const update = () => {
    const level = levels.find((each) => `#${each.id}` === location.hash) ?? levels[0];
    levels.forEach((each) => (each.hidden = each !== level));
    for (const link of all(document, ".levels a", HTMLAnchorElement)) {
      link.ariaCurrent = link.hash === `#${level.id}` ? "true" : null;
    }
    const words = search.value.toLowerCase().split(/[\s#$()]+/);
    const rows = all(level, "tbody tr", HTMLElement);
    for (const row of rows) {
      const text = `${row.textContent} ${row.dataset.words}`.toLowerCase();
      row.hidden = !(
        isShown(row) &&
        [row.dataset.module, ""].includes(module.value) &&
        words.every((word) => text.includes(word))
      );
    }
    matches.value = `${rows.filter((row) => !row.hidden).length} of ${rows.length}`;
  };
  filters.hidden = false;
  filters.addEventListener("input", update);
  filters.addEventListener("change", update);
  addEventListener("hashchange", update);
  update();
}

/** Marks the lines of one failure's slice in a source file, or those of all. */
function showSlices() {
  const [picker] = all(document, "#slices", HTMLElement);
  if (!picker) {
    return;
  }
  const [choice] = all(picker, "select", HTMLSelectElement);
  picker.hidden = false;
  const update = () => {
    for (const line of all(document, "[data-slices]", HTMLElement)) {
      const marks = (line.dataset.slices ?? "")
        .split(" ")
        .filter((mark) => mark && [mark.replace("p", ""), ""].includes(choice.value));
      const [sign] = all(line, ".slice", HTMLElement);
      sign.textContent = marks.some((mark) => mark.endsWith("p"))
        ? "◆"
        : marks.length > 0
          ? "◇"
          : "";
      line.classList.toggle("outside", choice.value !== "" && marks.length === 0);
    }
  };
  choice.addEventListener("change", update);
  update();
}

/** @type {HTMLDetailsElement | undefined} */
let currentSuspect;

/** Opens the suspect that the address names, in place of the one before. */
function openTarget() {
  const target = document.getElementById(location.hash.slice(1));
  if (target instanceof HTMLDetailsElement) {
    if (currentSuspect) {
      currentSuspect.open = false;
    }
    currentSuspect = target;
    target.open = true;
    target.scrollIntoView();
    target.querySelector("summary")?.focus({ preventScroll: true });
  } else if (target?.matches(".failure") && address.get("toggled") === null) {
    all(target, ":scope > details", HTMLDetailsElement).forEach((part) => (part.open = true));
  }
}

/**
 * Moves to the next or the previous suspect, or row of the ranking.
 * @param {1 | -1} way
 */
function stepOn(way) {
  if (document.getElementById("search")) {
    const links = rankingLinks();
    links[Math.max(0, Math.min(links.length - 1, Number(address.get("row") ?? -1) + way))]?.focus();
  } else {
    const from = document.activeElement?.closest(".file > details") ?? currentSuspect;
    const selector = from ? `a[rel=${way > 0 ? "next" : "prev"}]` : "#best, .suspect a";
    all(from ?? document, selector, HTMLAnchorElement)[0]?.click();
  }
}

function rankingLinks() {
  return all(document, ".level:not([hidden]) tbody tr:not([hidden]) a", HTMLAnchorElement);
}

/** The address has the ranking's current row, so that Back returns to it. */
function keepRow() {
  const at = rankingLinks().findIndex((link) => link === document.activeElement);
  address.set("row", at < 0 ? "" : `${at}`);
}

if ("Prism" in window) {
  const prism = /** @type {PrismApi} */ (window.Prism);
  all(document, ".listing", HTMLElement).forEach((listing) => highlight(listing, prism));
}
filterRanking();
showSlices();
// Not before: the browser moves the focus itself when it has scrolled to the fragment.
addEventListener("load", openTarget);
addEventListener("hashchange", openTarget);
addEventListener("focusin", keepRow);
addEventListener("pageshow", () => rankingLinks()[Number(address.get("row") ?? -1)]?.focus());
if (!document.getElementById("debug")) {
  onKeys(window, {
    "/": () => document.getElementById("search")?.focus(),
    j: () => stepOn(1),
    k: () => stepOn(-1),
  });
}
document.getElementById("keys")?.removeAttribute("hidden");
