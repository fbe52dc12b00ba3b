// Builds elements. A string always becomes text, never markup.

import { clearNotices, keepInView } from "./notices.js";
import { t } from "./say.js";

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/** @template {Element} E @param {E} element @param {Attributes} attributes @param {Child[]} children */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value != null) element.setAttribute(name, value === true ? "" : String(value));
  }
  return fill(element, ...children);
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag @param {Attributes} attributes @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} T
 * @param {T} tag @param {Attributes} attributes @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** Replaces an element's children. @template {Element} E @param {E} element @param {Child[]} children */
export function fill(element, ...children) {
  element.replaceChildren(...children.filter((child) => child !== false && child != null));
  return element;
}

/** Other people's text, which cannot reorder what stands around it. @param {string} text */
export function foreign(text) {
  return el("bdi", {}, text);
}

/** @param {Child} content @param {() => unknown} action @param {Attributes} attributes */
export function button(content, action, attributes = {}) {
  const element = el("button", { type: "button", ...attributes }, content);
  element.addEventListener("click", () => action());
  return element;
}

/** A link that opens in a new tab. @param {string} href @param {string} text @param {Attributes} attributes */
export function tab(href, text, attributes = {}) {
  return el("a", { href, target: "_blank", rel: "noreferrer", ...attributes }, text);
}

/** @param {string} name @param {HTMLElement} input @param {string} [hint] */
export function field(name, input, hint) {
  return el("label", { class: "field" }, el("b", {}, name), input, hint && el("small", {}, hint));
}

/** Something that went wrong, as a sentence. @param {unknown} error */
export function problem(error) {
  const text = error instanceof Error ? error.message : String(error);
  return el("p", { class: "problem", role: "alert" }, el("b", {}, t("not_done")), " ", foreign(text));
}

/**
 * Opens a form over the page. It stays open, with the problem shown, if `submit` throws. If it
 * is closed then, or has been by then, the problem stays on the page.
 * @param {string} title @param {Child[]} fields @param {string} verb
 * @param {(status: HTMLElement) => Promise<unknown>} submit
 */
export function dialog(title, fields, verb, submit) {
  const status = el("div", { role: "status" });
  const confirm = el("button", { class: "primary" }, verb);
  const cancel = button(t("close"), () => box.close());
  const form = el("form", {}, el("h2", {}, title), ...fields, status, el("footer", {}, confirm, cancel));
  const box = el("dialog", { "aria-label": title }, form);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (form.ariaBusy === "true") return;
    form.ariaBusy = "true";
    try {
      fill(status);
      await submit(status);
      box.close();
    } catch (error) {
      if (box.open) fill(status, problem(error));
      else keepInView(problem(error));
    }
    form.ariaBusy = "false";
  });
  box.addEventListener("close", () => {
    const refusal = status.querySelector(".problem");
    if (refusal instanceof HTMLElement) keepInView(refusal);
    box.remove();
  });
  clearNotices();
  document.body.append(box);
  box.showModal();
  return box;
}
