// Keeps a page's state in its address, so that Back, reload and a shared link all show the same.
/* exported address */
"use strict";

const address = {
  /** @param {string} name */
  get(name) {
    return new URLSearchParams(location.search).get(name);
  },

  /**
   * @param {string} name
   * @param {string} value "" takes it out
   */
  set(name, value) {
    const url = new URL(location.href);
    if (value === "") {
      url.searchParams.delete(name);
    } else {
      url.searchParams.set(name, value);
    }
    if (url.href !== location.href) {
      history.replaceState(null, "", url);
    }
  },
};

/**
 * Gives each named control the value that the address has, and the other way round.
 * @param {HTMLInputElement | HTMLSelectElement} control
 */
function keepValue(control) {
  const usual = control instanceof HTMLSelectElement ? control.options[0].value : "";
  const restore = () => {
    control.value = address.get(control.name) ?? usual;
    if (control instanceof HTMLSelectElement && control.selectedIndex < 0) {
      control.value = usual;
    }
  };
  const store = () => address.set(control.name, control.value === usual ? "" : control.value);
  restore();
  control.addEventListener("input", store);
  control.addEventListener("change", store);
  addEventListener("popstate", () => {
    restore();
    control.dispatchEvent(new Event("change", { bubbles: true }));
  });
}

/** The address lists the sections that the reader has opened or closed. */
function keepSections() {
  const sections = [...document.querySelectorAll("details")].filter(({ id }) => id !== "");
  const usual = new Set(sections.filter(({ open }) => open));
  const restore = () => {
    const toggled = new Set(address.get("toggled")?.split(" "));
    sections.forEach((section) => (section.open = usual.has(section) !== toggled.has(section.id)));
  };
  const store = () =>
    address.set(
      "toggled",
      sections
        // The fragment already opens the one that it names.
        .filter(
          (section) => section.open !== usual.has(section) && `#${section.id}` !== location.hash,
        )
        .map(({ id }) => id)
        .join(" "),
    );
  restore();
  addEventListener("popstate", restore);
  addEventListener("toggle", store, { capture: true });
}

for (const control of document.querySelectorAll("[name]")) {
  if (control instanceof HTMLInputElement || control instanceof HTMLSelectElement) {
    keepValue(control);
  }
}
keepSections();
