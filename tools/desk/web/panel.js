// All that is known about the selected stop.

import { lengthOf, minute, second } from "./clock.js";
import { button, el, foreign, tab } from "./dom.js";
import { say, t } from "./say.js";
import { badge, describe, LABELS, nameOf } from "./words.js";

/** @param {Focus} focus @param {(restaurant: Identity) => void} choose @returns {import("./dom.js").Child[]} */
export function stopDetails({ shift, selected, cursor }, choose) {
  const { about } = shift;
  const stop = shift.stops[selected ?? -1];
  if (!stop || selected === null) {
    const period = shift.timeline.find(({ span }) => span.start <= cursor && cursor <= span.end);
    return [
      el("h2", {}, t("panel_no_stop", { time: second(about, cursor) })),
      period && el("p", {}, `${describe(period)}.`),
      period?.activity !== "off_duty" && el("p", { class: "aside" }, t("panel_add_advice")),
    ];
  }
  const times = shift.platform_times.filter((mark) => mark.stop === selected);
  const witnesses = [
    stop.press &&
      t("panel_pressed", { label: nameOf(stop.press.label), time: second(about, stop.press.time) }),
    !stop.press && shift.presses.length > 0 && t("panel_not_pressed"),
    ...times.map((mark) =>
      t("panel_platform", { event: t(`event_${mark.label}`), time: minute(about, mark.time) }),
    ),
  ].filter((text) => typeof text === "string");
  const isSpotCheck = stop.doubts.length === 0 && shift.queue.includes(selected);
  const doubts = isSpotCheck ? [t("panel_spot_check")] : stop.doubts.map((doubt) => t(`doubt_${doubt}`));
  return [
    el(
      "h2",
      {},
      badge(stop.label),
      nameOf(stop.label),
      el("small", {}, t("panel_by", { source: t(`source_${stop.by}`) })),
    ),
    el(
      "p",
      {},
      t("from_to", { start: second(about, stop.span.start), end: second(about, stop.span.end) }),
      " · ",
      el("b", {}, lengthOf(stop.span)),
    ),
    doubts.length > 0 && el("p", { class: "doubts" }, `${doubts.join(". ")}.`),
    witnesses.length > 0 && el("p", {}, el("b", {}, witnesses.join(" "))),
    el(
      "h3",
      {},
      stop.label === "restaurant" && stop.nearby?.length ? t("panel_which_restaurant") : t("panel_nearby"),
    ),
    nearby(stop, choose),
    el("div", { class: "chances" }, ...LABELS.flatMap((label) => chance(label, stop.probabilities[label]))),
    stop.reasons.length > 0 && el("h3", {}, t("panel_why", { label: nameOf(stop.likeliest) })),
    el("ul", { class: "reasons" }, ...stop.reasons.map(reasonFor)),
    el("p", { class: "aside" }, rulesRemark(stop, shift)),
    stop.place && el("p", {}, tab(openStreetMap(stop.place), t("panel_open_map"))),
  ];
}

/** @param {Label} label @param {number} probability */
function chance(label, probability) {
  // Rounding must not turn nearly sure into sure.
  const percent = Math.min(99, Math.round(100 * probability));
  return [
    el("span", {}, nameOf(label)),
    el("progress", { class: label, value: probability, "aria-hidden": "true" }),
    el("b", {}, t("percent", { number: percent })),
  ];
}

/** @param {Stop["reasons"][number]} reason */
function reasonFor({ text, weight }) {
  return el("li", {}, weight < 0 && el("i", {}, t("panel_but"), " "), say(text));
}

/** @param {Stop} stop @param {Shift} shift */
function rulesRemark(stop, shift) {
  if (stop.by !== "model" && stop.by !== "rules")
    return t("rules_follow", { source: t(`source_${stop.by}`) });
  if (stop.label === stop.likeliest) return t("rules_left");
  if (shift.about.checked) return t("rules_checked", { label: nameOf(stop.likeliest) });
  const labels = { from: nameOf(stop.likeliest), to: nameOf(stop.label) };
  return t(stop.press?.label === stop.label ? "rules_changed_for_press" : "rules_changed", labels);
}

/** @param {Stop} stop @param {(restaurant: Identity) => void} choose */
function nearby(stop, choose) {
  if (!stop.nearby) return el("p", { class: "aside" }, stop.place ? t("panel_no_map") : t("panel_no_gps"));
  if (stop.nearby.length === 0) return el("p", {}, t("panel_no_food"));
  const isPickup = stop.label === "restaurant";
  /** @param {Identity} identity @param {import("./dom.js").Child} name @param {boolean} isAnswer */
  const choice = (identity, name, isAnswer) =>
    button(name, () => choose(identity), { "aria-pressed": String(isAnswer) });
  const entries = stop.nearby.map(({ identity, name, metres, is_named }) => {
    const shown = foreign(name || t("panel_unnamed"));
    const guess = is_named && !stop.chosen ? `${t("panel_likely")} · ` : "";
    return el(
      "li",
      {},
      isPickup ? choice(identity, shown, is_named) : shown,
      el("span", {}, guess, t("metres", { number: metres })),
    );
  });
  const none =
    isPickup && el("li", {}, choice("unmapped", t("panel_none_of_these"), stop.chosen === "unmapped"));
  return el("ul", { class: "nearby" }, ...entries, none);
}

/** @param {{lat: number, lon: number}} place */
function openStreetMap(place) {
  const [lat, lon] = [place.lat.toFixed(5), place.lon.toFixed(5)];
  return `https://www.openstreetmap.org/?mlat=${lat}&mlon=${lon}#map=19/${lat}/${lon}`;
}
