// Buttons that each have a key, so that the mouse, a finger and the keyboard all do the same.

import { button, el } from "./dom.js";

export class Tools {
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();

  /** @param {AbortSignal} signal @param {(event: KeyboardEvent) => boolean} other takes the keys that have no button */
  constructor(signal, other) {
    const press = (/** @type {KeyboardEvent} */ event) => {
      if (event.defaultPrevented || event.altKey || document.querySelector("dialog")) return;
      const [key, isChord] = [event.key.toUpperCase(), event.ctrlKey || event.metaKey];
      const tool = this.#buttons.get(isChord ? (key === "Z" && !event.shiftKey ? "U" : "") : key);
      // A key that is held down must not label stops that nobody has seen.
      if (tool && (!event.repeat || "JK".includes(key))) tool.click();
      if (tool || (!isChord && other(event))) event.preventDefault();
    };
    addEventListener("keydown", press, { signal });
  }

  /** @param {string} key @param {string} name @param {() => unknown} action @param {string} [kind] */
  add(key, name, action, kind) {
    const tool = button(el("span", {}, name), () => tool.ariaDisabled !== "true" && action(), {
      class: kind,
      "aria-keyshortcuts": key,
    });
    tool.append(el("kbd", { "aria-hidden": "true" }, key));
    this.#buttons.set(key, tool);
    return tool;
  }

  /** A button that cannot be used keeps the focus, so nobody loses their place. @param {string} keys @param {boolean} isUsable */
  allow(keys, isUsable) {
    for (const key of keys) this.#buttons.get(key)?.setAttribute("aria-disabled", String(!isUsable));
  }
}
