// What stands over a shift: whose it is, how far it is, and its totals.

import { day, length, minute } from "./clock.js";
import { el, foreign } from "./dom.js";
import { doubtsAbout } from "./words.js";

/** @param {Shift} shift */
export function headingOf({ about, queue }) {
  const hours = `${minute(about, about.span.start)} to ${minute(about, about.span.end)}`;
  const who = [about.courier ?? "no pseudonym", about.platform, ...doubtsAbout(about), about.zone];
  const state = about.checked ? "✓ Checked" : queue.length > 0 ? `${queue.length} to look at` : "Ready";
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
    ["Working", length(totals.working_s)],
    ["Waiting at restaurants", length(totals.at_restaurant_s)],
    ["Waiting between orders", length(totals.idle_s)],
    ["Unknown", length(totals.unknown_s)],
    ["Deliveries", String(deliveries)],
  ];
  const key = [
    presses.length > 0 && "▼ tester’s press",
    platform_times.length > 0 && "◆ platform’s time",
    `model ${model}`,
  ];
  return [
    ...parts.map(([name, value]) => el("span", {}, `${name} `, el("b", {}, value))),
    el("small", {}, key.filter(Boolean).join(" · ")),
  ];
}
