// Times as the courier's own clock showed them, whatever this computer's shows.

import { LOCALE, t } from "./say.js";

const DAYS = new Intl.DateTimeFormat(LOCALE, {
  weekday: "short",
  day: "numeric",
  month: "short",
  year: "numeric",
  timeZone: "UTC",
});

/** @param {About} about @param {number} time */
export function offsetMs(about, time) {
  const offset = about.offsets.findLast(({ from }) => from <= time) ?? about.offsets[0];
  return 1000 * (offset?.seconds ?? 0);
}

/** `19:04:30` @param {About} about @param {number} time */
export function second(about, time) {
  return new Date(time + offsetMs(about, time)).toISOString().slice(11, 19);
}

/** `19:04` @param {About} about @param {number} time */
export function minute(about, time) {
  return second(about, time).slice(0, 5);
}

/** `Mon, 1 Jun 2026`, the day on which the shift starts. @param {About} about */
export function day(about) {
  const date = new Date(about.span.start + offsetMs(about, about.span.start));
  return DAYS.format(date);
}

/** `45 s`, `4 min 05 s` or `1 h 02 min 05 s`, as `doorstep_words::amounts` writes it. @param {number} seconds */
export function length(seconds) {
  const whole = Math.round(seconds);
  const two = (/** @type {number} */ number) => String(Math.floor(number)).padStart(2, "0");
  if (whole < 60) return t("length_s", { seconds: whole });
  if (whole < 3600) return t("length_min_s", { minutes: Math.floor(whole / 60), seconds: two(whole % 60) });
  return t("length_h_min_s", {
    hours: Math.floor(whole / 3600),
    minutes: two((whole / 60) % 60),
    seconds: two(whole % 60),
  });
}

/** @param {Span} span */
export function lengthOf(span) {
  return length((span.end - span.start) / 1000);
}
