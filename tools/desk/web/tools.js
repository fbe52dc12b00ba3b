// Buttons that each have a key, so that the mouse, a finger and the keyboard all do the same.

import { button, el } from "./dom.js";

/** Only these may be held down or clicked in quick succession. Others would change stops that nobody has seen. */
const REPEATABLE = "JK";
/** What Ctrl or ⌘ with a key stands for. @type {Record<string, string>} */
const CHORDS = { Z: "U", "Shift+Z": "Y", Y: "Y" };

export class Tools {
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();

  /** `other` gives the action of a key that has no button.
   * @param {AbortSignal} signal @param {import("./actions.js").Actions} actions
   * @param {(event: KeyboardEvent) => (() => unknown) | undefined} other */
  constructor(signal, actions, other) {
    this.actions = actions;
    const press = (/** @type {KeyboardEvent} */ event) => {
      if (event.defaultPrevented || event.altKey || document.querySelector("dialog[open], select:focus"))
        return;
      const [key, isChord] = [event.key.toUpperCase(), event.ctrlKey || event.metaKey];
      const tool = this.#buttons.get(isChord ? (CHORDS[event.shiftKey ? `Shift+${key}` : key] ?? "") : key);
      const action = isChord || tool ? undefined : other(event);
      if (tool && (!event.repeat || REPEATABLE.includes(key))) tool.click();
      if (action) actions.add(action);
      if (tool || action || (event.repeat && key === "ENTER")) event.preventDefault();
    };
    addEventListener("keydown", press, { signal });
  }

  /** @param {string} key @param {string} name @param {() => unknown} action @param {string} [kind] */
  add(key, name, action, kind) {
    const inTurn = () => this.actions.add(() => tool.ariaDisabled !== "true" && action());
    const attributes = { class: kind, "aria-keyshortcuts": key, "data-repeats": REPEATABLE.includes(key) };
    const tool = button(el("span", {}, name), inTurn, attributes);
    // If a click left the focus here, Space would press the button again, for the next stop.
    tool.addEventListener("click", (event) => event.detail > 0 && tool.blur());
    tool.addEventListener("mousedown", (event) => event.detail > 1 && event.preventDefault());
    tool.append(el("kbd", { "aria-hidden": "true" }, key));
    this.#buttons.set(key, tool);
    return tool;
  }

  /** A button that cannot be used keeps the focus, so nobody loses their place. @param {string} keys @param {boolean} isUsable */
  allow(keys, isUsable) {
    for (const key of keys) this.#buttons.get(key)?.setAttribute("aria-disabled", String(!isUsable));
  }
}
