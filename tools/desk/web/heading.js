// What stands over a shift: whose it is, how far it is, and its totals.

import { day, length, minute } from "./clock.js";
import { el, foreign } from "./dom.js";
import { t } from "./say.js";
import { doubtsAbout } from "./words.js";

/** @param {Shift} shift */
export function headingOf({ about, queue }) {
  const hours = t("from_to", { start: minute(about, about.span.start), end: minute(about, about.span.end) });
  const who = [about.courier ?? t("remark_no_pseudonym"), about.platform, ...doubtsAbout(about), about.zone];
  const state = about.checked
    ? t("state_checked")
    : queue.length > 0
      ? t("state_open", { count: queue.length })
      : t("state_ready");
  return [
    el(
      "h1",
      {},
      `${day(about)}, ${hours} `,
      el("span", { class: about.checked ? "state done" : "state" }, state),
    ),
    el(
      "p",
      { class: "aside" },
      ...who.flatMap((text, number) => (text ? [number > 0 && " · ", foreign(text)] : [])),
    ),
  ];
}

/** @param {Shift} shift */
export function totalsOf({ totals, deliveries, presses, platform_times, model }) {
  const parts = [
    [t("working"), length(totals.working_s)],
    [t("waiting_at_restaurants"), length(totals.at_restaurant_s)],
    [t("waiting_between_orders"), length(totals.idle_s)],
    [t("unknown"), length(totals.unknown_s)],
    [t("deliveries"), String(deliveries)],
  ];
  const key = [
    presses.length > 0 && t("key_press"),
    platform_times.length > 0 && t("key_platform"),
    t("desk_model", { id: model }),
  ];
  return [
    ...parts.map(([name, value]) => el("span", {}, `${name} `, el("b", {}, value))),
    el("small", {}, key.filter(Boolean).join(" · ")),
  ];
}
