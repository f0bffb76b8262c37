// Finds and makes the elements of the pages that a script draws.
/* exported part, make, linkTo, button */
"use strict";

/** @param {string} id */
function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} properties
 * @param {(Node | string)[]} children
 */
function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @param {{place: string, href: string}} target */
function linkTo({ place, href }) {
  return href ? make("a", { href }, place) : make("span", {}, place);
}

/**
 * @param {string} text
 * @param {() => void} onclick
 */
function button(text, onclick, properties = {}) {
  return make("button", { type: "button", onclick, ...properties }, text);
}
