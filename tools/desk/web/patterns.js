// The way to the page of patterns, and what staff add for it.

import { get, post } from "./api.js";
import { button, dialog, el, field, fill, foreign, problem } from "./dom.js";
import { say, t } from "./say.js";

/** @type {Income[]} */
const INCOMES = ["main", "side", "student"];

/** @param {Record<string, Income | null>} told */
function askForIncomes(told) {
  const menus = Object.entries(told).map(([courier, own]) => {
    const options = INCOMES.map((it) => el("option", { value: it, selected: it === own }, t(`income_${it}`)));
    const menu = el(
      "select",
      { "aria-label": courier },
      el("option", { value: "" }, t("income_untold")),
      ...options,
    );
    return { courier, own, menu };
  });
  const rows = menus.map(({ courier, menu }) => el("div", { class: "column" }, foreign(courier), menu));
  dialog(
    t("income_told"),
    [el("p", {}, t("income_help")), el("div", { class: "couriers" }, ...rows)],
    t("save"),
    () => {
      const changed = menus.filter(({ own, menu }) => menu.value !== (own ?? ""));
      return post(
        "incomes",
        Object.fromEntries(changed.map(({ courier, menu }) => [courier, menu.value || null])),
      );
    },
  );
}

export function patternsCard() {
  const status = el("div", { role: "status" });
  /** @type {() => Promise<Record<string, Income | null>>} */
  const incomes = () => get("incomes");

  function addAreas() {
    const file = el("input", { type: "file", name: "file", accept: ".geojson,.json", required: true });
    dialog(
      t("areas_add"),
      [field(t("desk_files"), file, t("areas_need"))],
      t("desk_add"),
      async (progress) => {
        fill(progress, el("progress", { "aria-label": t("desk_adding") }));
        const added = await post("areas", new FormData(file.form ?? undefined));
        fill(status, el("p", { class: "good" }, foreign(say(added))));
      },
    );
  }

  return el(
    "section",
    { class: "card" },
    el("header", {}, el("h2", {}, t("patterns_title")), el("a", { href: "patterns" }, t("patterns_open"))),
    el("p", { class: "aside" }, t("patterns_help")),
    el(
      "p",
      { class: "links" },
      button(t("income_told"), () => incomes().then(askForIncomes, (error) => fill(status, problem(error)))),
      button(t("areas_add"), addAreas),
    ),
    status,
  );
}
