// Gives a page or a part of it its keys.
/* exported onKeys */

/**
 * A key does nothing in a field, with a modifier, or again while it is held.
 * @param {EventTarget} within
 * @param {Record<string, () => void>} actions
 */
function onKeys(within, actions) {
  within.addEventListener("keydown", (event) => {
    if (
      event instanceof KeyboardEvent &&
      Object.hasOwn(actions, event.key) &&
      !(event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) &&
      !(
        event.target instanceof Element &&
        event.target.matches("select, input:not([type=checkbox])")
      )
    ) {
      event.preventDefault();
      if (!event.repeat) {
        actions[event.key]();
      }
    }
  });
}
