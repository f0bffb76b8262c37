// Reads the data that the report's other scripts hold.
/* exported dataOf, loadPart */

/**
 * What a script has put into a global variable. Large data is JSON, compressed and in base 64.
 * @param {string} variable
 * @returns {Promise<unknown>}
 */
async function dataOf(variable) {
  const data = Reflect.get(window, variable);
  if (typeof data !== "string") {
    return data;
  }
  const bytes = Uint8Array.from(atob(data), (each) => each.charCodeAt(0));
  return new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")),
  ).json();
}

/** @type {Map<string, Promise<unknown>>} */
const loadedParts = new Map();

/**
 * A page that is opened from a file may load scripts, but no JSON.
 * @param {string} name
 */
function loadPart(name) {
  const loading =
    loadedParts.get(name) ??
    new Promise((resolve, reject) => {
      const script = document.createElement("script");
      script.src = `run/${name}.js`;
      script.onload = () => resolve(dataOf(`paflRun${name.replace("-", "_")}`));
      script.onerror = () => reject(new Error(`The report lacks its file run/${name}.js.`));
      document.head.append(script);
    });
  loadedParts.set(name, loading);
  return loading;
}
