// The choice of a language, for the page and for the report.

import { el } from "./dom.js";
import { LANGUAGE, LANGUAGES, t } from "./say.js";

/** A menu on which the page's language is chosen at first. @param {string} name */
export function languageMenu(name) {
  const options = LANGUAGES.map(({ tag, name }) =>
    el("option", { value: tag, lang: tag, selected: tag === LANGUAGE }, name),
  );
  return el("select", { "aria-label": name, autocomplete: "off" }, ...options);
}

/** Shows the same page in another language, which the browser then remembers. */
export function languageSwitch() {
  const menu = languageMenu(t("language"));
  menu.className = "language";
  menu.addEventListener("change", () => location.assign(`?language=${menu.value}${location.hash}`));
  return menu;
}
