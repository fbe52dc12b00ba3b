// All that is known about the selected stop.

import { lengthOf, minute, second } from "./clock.js";
import { button, el, foreign, tab } from "./dom.js";
import { ACTIVITY, badge, DOUBT, LABEL, LABELS, PLATFORM_EVENT, SOURCE } from "./words.js";

/** @param {Focus} focus @param {(restaurant: Identity) => void} choose @returns {import("./dom.js").Child[]} */
export function stopDetails({ shift, selected, cursor }, choose) {
  const { about } = shift;
  const stop = shift.stops[selected ?? -1];
  if (!stop || selected === null) {
    const period = shift.timeline.find(({ span }) => span.start <= cursor && cursor <= span.end);
    return [
      el("h2", {}, `No stop at ${second(about, cursor)}`),
      period && el("p", {}, `${ACTIVITY[period.activity]}${period.reason ? `: ${period.reason}` : ""}.`),
      period?.activity !== "off_duty" &&
        el(
          "p",
          { class: "aside" },
          "If a stop was missed here, press its label to add it. Then move its edges.",
        ),
    ];
  }
  const times = shift.platform_times.filter((mark) => mark.stop === selected);
  const witnesses = [
    stop.press && `The tester pressed ${LABEL[stop.press.label]} at ${second(about, stop.press.time)}.`,
    !stop.press && shift.presses.length > 0 && "The tester pressed no button here.",
    ...times.map(
      (mark) => `The platform shows a ${PLATFORM_EVENT[mark.label]} at ${minute(about, mark.time)}.`,
    ),
  ].filter((text) => typeof text === "string");
  const isSpotCheck = stop.doubts.length === 0 && shift.queue.includes(selected);
  const doubts = isSpotCheck
    ? ["Spot check: the model is sure, so see if it is right"]
    : stop.doubts.map((doubt) => DOUBT[doubt]);
  return [
    el("h2", {}, badge(stop.label), LABEL[stop.label], el("small", {}, `by ${SOURCE[stop.by]}`)),
    el(
      "p",
      {},
      `${second(about, stop.span.start)} to ${second(about, stop.span.end)} · `,
      el("b", {}, lengthOf(stop.span)),
    ),
    doubts.length > 0 && el("p", { class: "doubts" }, `${doubts.join(". ")}.`),
    witnesses.length > 0 && el("p", {}, el("b", {}, witnesses.join(" "))),
    el("h3", {}, stop.label === "restaurant" && stop.nearby?.length ? "Which restaurant?" : "Nearby"),
    nearby(stop, choose),
    el("div", { class: "chances" }, ...LABELS.flatMap((label) => chance(label, stop.probabilities[label]))),
    stop.reasons.length > 0 && el("h3", {}, `Why the model says ${LABEL[stop.likeliest]}`),
    el("ul", { class: "reasons" }, ...stop.reasons.map(reasonFor)),
    el("p", { class: "aside" }, rulesRemark(stop, shift)),
    stop.place && el("p", {}, tab(openStreetMap(stop.place), "This place on openstreetmap.org ↗")),
  ];
}

/** @param {Label} label @param {number} probability */
function chance(label, probability) {
  // Rounding must not turn nearly sure into sure.
  const percent = Math.min(99, Math.round(100 * probability));
  return [
    el("span", {}, LABEL[label]),
    el("progress", { class: label, value: probability, "aria-hidden": "true" }),
    el("b", {}, `${percent}%`),
  ];
}

/** @param {Stop["reasons"][number]} reason */
function reasonFor({ text, weight }) {
  return el("li", {}, weight < 0 && el("i", {}, "But: "), text);
}

/** @param {Stop} stop @param {Shift} shift */
function rulesRemark(stop, shift) {
  if (stop.by !== "model" && stop.by !== "rules") return `The rules follow what ${SOURCE[stop.by]} said.`;
  if (stop.label === stop.likeliest) return "The rules left the model’s label as it was.";
  if (shift.about.checked) return `Today’s model says ${LABEL[stop.likeliest]}. The checked label holds.`;
  const why =
    stop.press?.label === stop.label
      ? "the tester’s press"
      : "the rest of the shift and this courier’s earlier stops";
  return `The rules changed ${LABEL[stop.likeliest]} to ${LABEL[stop.label]}, to fit ${why}.`;
}

/** @param {Stop} stop @param {(restaurant: Identity) => void} choose */
function nearby(stop, choose) {
  if (!stop.nearby)
    return el(
      "p",
      { class: "aside" },
      stop.place ? "No map covers this place." : "There was no GPS at this time.",
    );
  if (stop.nearby.length === 0) return el("p", {}, "No food place within 80 m.");
  const isPickup = stop.label === "restaurant";
  /** @param {Identity} identity @param {import("./dom.js").Child} name @param {boolean} isAnswer */
  const choice = (identity, name, isAnswer) =>
    button(name, () => choose(identity), { "aria-pressed": String(isAnswer) });
  const entries = stop.nearby.map(({ identity, name, metres, is_named }) => {
    const shown = foreign(name || "A food place with no name");
    const guess = is_named && !stop.chosen ? "likely · " : "";
    return el(
      "li",
      {},
      isPickup ? choice(identity, shown, is_named) : shown,
      el("span", {}, `${guess}${metres} m`),
    );
  });
  const none = isPickup && el("li", {}, choice("unmapped", "None of these", stop.chosen === "unmapped"));
  return el("ul", { class: "nearby" }, ...entries, none);
}

/** @param {{lat: number, lon: number}} place */
function openStreetMap(place) {
  const [lat, lon] = [place.lat.toFixed(5), place.lon.toFixed(5)];
  return `https://www.openstreetmap.org/?mlat=${lat}&mlon=${lon}#map=19/${lat}/${lon}`;
}
