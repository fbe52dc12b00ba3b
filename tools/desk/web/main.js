// Shows the folder, or the shift that the address names.

import { el, fill, problem } from "./dom.js";
import { showHome } from "./home.js";
import { t } from "./say.js";
import { showShift } from "./shift.js";

let visit = new AbortController();

async function route() {
  visit.abort();
  visit = new AbortController();
  const name = new URLSearchParams(location.hash.slice(1)).get("shift");
  // Each visit has its own element, so a slow answer for an earlier one lands nowhere.
  const main = el("main", { "aria-busy": "true" }, el("p", { class: "waiting" }, t("desk_loading")));
  for (const box of document.querySelectorAll("dialog")) box.close();
  document.querySelector("main")?.replaceWith(main);
  try {
    await (name === null ? showHome(main, visit.signal) : showShift(main, name, visit.signal));
  } catch (error) {
    fill(main, el("div", { class: "waiting" }, problem(error), el("a", { href: "." }, t("all_shifts"))));
  }
  main.ariaBusy = "false";
}

/** A double click is one press, also if the first click has put another button under the pointer.
 * @param {MouseEvent} event */
function ignoreSecondClick(event) {
  const pressed = event.target instanceof Element && event.target.closest("button, a");
  if (event.detail < 2 || !pressed || pressed.hasAttribute("data-repeats")) return;
  event.preventDefault();
  event.stopPropagation();
}

addEventListener("click", ignoreSecondClick, { capture: true });
addEventListener("hashchange", route);
route();
