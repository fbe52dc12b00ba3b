// The list beside the map: the stops to look at, what does not fit them, and then all the others.

import { lengthOf, minute } from "./clock.js";
import { button, el, fill } from "./dom.js";
import { t } from "./say.js";
import { badge, nameOf } from "./words.js";

/** A press that no stop has taken belongs to none if every stop is farther away than this. */
const PRESS_SLACK_MS = 60000;

/** The platform's times and the tester's presses that no stop agrees with, unless that stop is
 * still to be looked at. @param {Shift} shift */
export function misfits({ about, stops, queue, platform_times, presses }) {
  const shown = platform_times.flatMap(({ time, label, stop }) => {
    const found = stops[stop ?? -1]?.label;
    const given = { time: minute(about, time), event: t(`event_${label}`) };
    const text = found
      ? t("misfit_labelled", { ...given, label: nameOf(found) })
      : t("misfit_no_stop", given);
    return found === label ? [] : [{ time, stop, text }];
  });
  const pressed = presses.flatMap(({ time, label }) => {
    const isNear = stops.some(
      ({ span }) => span.start - PRESS_SLACK_MS < time && time < span.end + PRESS_SLACK_MS,
    );
    const text = t("misfit_press", { time: minute(about, time), label: nameOf(label) });
    return isNear || label === "other" ? [] : [{ time: time - 30000, stop: null, text }];
  });
  const unshown = stops.flatMap(({ span, label, doubts }, stop) => {
    const text = t("misfit_unshown", { time: minute(about, span.start), label: nameOf(label) });
    return doubts.includes("not_on_platform") ? [{ time: span.start, stop, text }] : [];
  });
  return [...shown, ...pressed, ...unshown]
    .filter(({ stop }) => !queue.includes(stop ?? -1))
    .sort((a, b) => a.time - b.time);
}

/**
 * @param {(stop: number) => void} select @param {(minute: number) => void} search
 * @param {(span: Span) => void} endBreak
 */
export function stopList(select, search, endBreak) {
  const element = el("nav", { class: "card stops", "aria-label": t("stops_heading") });
  element.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    const entries = [...element.querySelectorAll("button")];
    const next = entries[entries.findIndex((entry) => entry.matches(":focus")) + step];
    next?.focus();
    if (next?.classList.contains("stop")) next.click();
    event.preventDefault();
  });

  /** @param {Focus} focus */
  function show({ shift, selected }) {
    /** @param {number} number */
    function entry(number) {
      const stop = shift.stops[number];
      if (!stop) return null;
      const isOpen = shift.queue.includes(number);
      const isSettled = stop.by !== "model" && stop.by !== "rules";
      const doubt = stop.doubts[0];
      const remark = isOpen
        ? doubt
          ? t(`doubt_${doubt}`)
          : t("list_spot_check")
        : `${isSettled ? "✓ " : ""}${t("list_by", { source: t(`source_${stop.by}`) })}`;
      const summary = `${minute(shift.about, stop.span.start)} ${nameOf(stop.label)}, ${lengthOf(stop.span)}`;
      const isCurrent = number === selected;
      const attributes = {
        class: "stop",
        "aria-current": isCurrent && "true",
        tabindex: number === (selected ?? 0) ? 0 : -1,
      };
      return fill(
        button("", () => select(number), attributes),
        badge(stop.label),
        el("span", {}, summary, el("small", {}, remark)),
      );
    }
    const unfitting = misfits(shift).map(({ time, stop, text }) =>
      button(text, () => (stop === null ? search(time) : select(stop)), { class: "misfit" }),
    );
    const breaks = shift.breaks.map((span) =>
      button(
        t("list_end_break", { time: minute(shift.about, span.start), length: lengthOf(span) }),
        () => endBreak(span),
        {
          class: "misfit",
        },
      ),
    );
    const others = [...shift.stops.keys()].filter((number) => !shift.queue.includes(number));
    /** @type {[string, (HTMLElement | null)[]][]} */
    const groups = [
      [t("list_misfits"), unfitting],
      [t("list_open"), shift.queue.map(entry)],
      [t("list_breaks"), breaks],
      [shift.queue.length > 0 ? t("list_others") : t("stops_heading"), others.map(entry)],
    ];
    const hadFocus = element.contains(document.activeElement);
    const sections = groups.filter(([, entries]) => entries.length > 0);
    fill(
      element,
      ...sections.map(([name, entries]) =>
        el("section", {}, el("h2", {}, `${name} (${entries.length})`), ...entries),
      ),
    );
    if (sections.length === 0) fill(element, el("p", { class: "empty" }, t("list_empty")));

    const current = element.querySelector('.stop[tabindex="0"]');
    if (!(current instanceof HTMLElement)) return;
    if (hadFocus) current.focus({ preventScroll: true });
    // Only the list scrolls: on a tablet, the page must stay at the map.
    const [top, bottom] = [current.offsetTop - 30, current.offsetTop + current.offsetHeight];
    // At the head of the queue, what does not fit comes into view too.
    const from = selected === shift.queue[0] ? 0 : element.scrollTop;
    element.scrollTop = Math.min(top, Math.max(from, bottom - element.clientHeight));
  }
  return { element, show };
}
