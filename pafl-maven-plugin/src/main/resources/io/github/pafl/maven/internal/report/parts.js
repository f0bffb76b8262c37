// Loads the data files of the report.
/* exported loadPart */
/* global part */

/** @type {Map<string, Promise<unknown>>} */
const loadedParts = new Map();

/**
 * A page that is opened from a file may load scripts, but no JSON. So each data file puts its
 * data into a global variable. Large data is JSON, compressed and in base 64.
 * @param {string} src
 * @param {string} variable
 */
async function readPart(src, variable) {
  await new Promise((onload) =>
    document.head.append(
      Object.assign(document.createElement("script"), { src, onload, onerror: onload }),
    ),
  );
  const data = Reflect.get(window, variable);
  if (data === undefined) {
    const problem = `The report's file ${src} is missing or damaged. Copy the report's whole folder, or run the build again.`;
    part("problem").textContent = problem;
    part("problem").scrollIntoView();
    throw new Error(problem);
  } else if (typeof data !== "string") {
    return data;
  }
  const bytes = Uint8Array.from(atob(data), (each) => each.charCodeAt(0));
  return new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")),
  ).json();
}

/**
 * @param {string} src
 * @param {string} variable
 */
function loadPart(src, variable) {
  return loadedParts.get(src) ?? loadedParts.set(src, readPart(src, variable)).get(src);
}
