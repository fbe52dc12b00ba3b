// A stretch of a shift in time: what the courier did, the speed, the motion, and what witnesses say.

import { minute, offsetMs, second } from "./clock.js";
import { fill, svg } from "./dom.js";
import { t } from "./say.js";
import { describe, LETTER, nameOf } from "./words.js";

/** The lanes' names take this much at the left. */
const NAMES_PX = 76;
const BAND = { top: 14, height: 18 };
const SPEED = { top: 35, height: 26 };
const MOTION = { top: 64, height: 14 };
const AXIS_TOP = 80;
/** The lanes are full at 36 km/h, and at a brisk walk. */
const FULL = { speed: 10, energy: 6 };
const TICKS_S = [10, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 21600];
const GRIP_PX = 14;
/** A pointer that moves less than this has clicked. */
const SLIP_PX = 5;

/**
 * `point` is told the time under a pointer, and how long a few pixels are. With `move`, the edges of
 * the selected stop can be dragged.
 * @param {Scene} scene @param {string} name
 * @param {(time: number, slack: number) => void} point @param {(from: Span, to: Span) => void} [move]
 */
export function timeline(scene, name, point, move) {
  const [sensors, marks] = [svg("g"), svg("g")];
  const element = svg("svg", { class: "timeline", role: "img", "aria-label": name }, sensors, marks);
  /** @type {Focus | undefined} */
  let focus;
  let [shown, width, drawn] = [{ start: 0, end: 1 }, 0, ""];
  /** The grip that is held, where it was taken, and the span that letting go would give if it has moved.
   * @type {{edge: "start" | "end", from: Span, takenAt: number, to?: Span} | null} */
  let dragged = null;

  const msPerPixel = () => (shown.end - shown.start) / Math.max(1, width - NAMES_PX);
  const xOf = (/** @type {number} */ time) =>
    Math.max(NAMES_PX, Math.min(width, NAMES_PX + (time - shown.start) / msPerPixel()));
  const isShown = (/** @type {Span} */ span) => span.end >= shown.start && span.start <= shown.end;
  const box = (/** @type {Span} */ span) => ({
    x: xOf(span.start),
    width: Math.max(1, xOf(span.end) - xOf(span.start)),
  });

  /** Bars of the mean value under each pixel or two.
   * @param {{top: number, height: number}} lane @param {[start: number, end: number, share: number][]} values */
  function bars(lane, values) {
    let [d, from, sum, count] = ["", Number.NaN, 0, 0];
    for (const [start, end, share] of values.filter(([start, end]) => isShown({ start, end }))) {
      [from, sum, count] = [count === 0 ? xOf(start) : from, sum + Math.min(1, share), count + 1];
      if (xOf(end) - from < 1) continue;
      d += `M${from},${lane.top + lane.height}v${-0.6 - (lane.height * sum) / count}H${xOf(end)}V${lane.top + lane.height}z`;
      [sum, count] = [0, 0];
    }
    return d;
  }

  /** @param {About} about */
  function drawSensors(about) {
    const step = 1000 * (TICKS_S.find((seconds) => (1000 * seconds) / msPerPixel() > 70) ?? 43200);
    const ticks = [];
    const offset = offsetMs(about, shown.start);
    for (
      let time = Math.ceil((shown.start + offset) / step) * step - offset;
      xOf(time) < width - 24;
      time += step
    ) {
      const text = (step < 60000 ? second : minute)(about, time);
      ticks.push(svg("path", { class: "tick", d: `M${xOf(time)},${SPEED.top}V${AXIS_TOP + 2}` }));
      ticks.push(svg("text", { class: "middle axis", x: xOf(time), y: AXIS_TOP + 13 }, text));
    }
    /** @type {[string, {top: number, height: number}][]} */
    const lanes = [
      [t("lane_activity"), BAND],
      [t("lane_speed"), SPEED],
      [t("lane_motion"), MOTION],
    ];
    fill(
      sensors,
      ...ticks,
      ...lanes.map(([name, lane]) =>
        svg("text", { class: lane !== BAND && "lane", y: lane.top + lane.height / 2 + 5 }, name),
      ),
      svg("path", {
        class: "speed",
        d: bars(
          SPEED,
          scene.legs.map(([start, end, speed]) => [start, end, speed / FULL.speed]),
        ),
      }),
      svg("path", {
        class: "motion",
        d: bars(
          MOTION,
          scene.motion.map(([time, energy]) => [time, time + 1000, energy / FULL.energy]),
        ),
      }),
      scene.motion.length === 0 &&
        svg("text", { class: "lane", x: NAMES_PX + 4, y: MOTION.top + 12 }, t("lane_not_recorded")),
    );
  }

  /** @param {Period} shownPeriod */
  function period(shownPeriod) {
    const { span, activity } = shownPeriod;
    const { x, width } = box(span);
    const words = describe(shownPeriod);
    const short = { at_restaurant: "R", at_customer: "C", idle: "O", unknown: "?", off_duty: "B" }[
      String(activity)
    ];
    const text = width > 6.5 * words.length + 6 ? words : width > 8 && short;
    // Rides are thin and stops are thick, so the band reads without its colours.
    const inset = short ? 0 : activity === "delivering" ? 5 : 7;
    const top = move
      ? { y: BAND.top, height: BAND.height }
      : { y: BAND.top + inset, height: BAND.height - 2 * inset };
    return svg(
      "g",
      { class: `period ${activity}` },
      svg("title", {}, words),
      svg("rect", { x, width, ...top }),
      text && (short || move) && svg("text", { class: "middle", x: x + width / 2, y: BAND.top + 13 }, text),
    );
  }

  /** @param {Mark} mark @param {string} sign @param {string} title @param {number} time */
  function witness(mark, sign, title, time) {
    const text = sign + (move ? LETTER[mark.label] : "");
    const attributes = { class: "middle witness", x: xOf(time), y: 10 };
    return isShown({ start: time, end: time }) && svg("text", attributes, svg("title", {}, title), text);
  }

  function draw() {
    width = element.getBoundingClientRect().width;
    if (!focus || width === 0) return;
    const { shift, selected, cursor } = focus;
    if (drawn !== [width, shown.start, shown.end].join()) drawSensors(shift.about);
    drawn = [width, shown.start, shown.end].join();
    const span = dragged?.to ?? shift.stops[selected ?? -1]?.span;
    const underline = (/** @type {Stop} */ stop) =>
      svg("rect", { class: "stop", ...box(stop.span), y: BAND.top + BAND.height + 1, height: 2 });
    const grip = (/** @type {number} */ time) =>
      svg("rect", { class: "grip", x: xOf(time) - 4, y: 34, width: 8, height: 26, rx: 3 });
    fill(
      marks,
      ...shift.timeline.filter(({ span }) => isShown(span)).map(period),
      ...shift.stops.filter((stop) => isShown(stop.span)).map(underline),
      span &&
        svg("rect", { class: "selection", ...box(span), y: BAND.top - 1, height: AXIS_TOP - BAND.top + 1 }),
      ...shift.presses.map((mark) =>
        witness(mark, "▼", t("mark_pressed", { label: nameOf(mark.label) }), mark.time),
      ),
      ...shift.platform_times.map((mark) =>
        witness(mark, "◆", t("mark_platform", { event: t(`event_${mark.label}`) }), mark.time + 30000),
      ),
      svg("path", { class: "cursor", d: `M${xOf(cursor)},${BAND.top - 3}V${AXIS_TOP + 2}` }),
      ...(span && move ? [span.start, span.end].map(grip) : []),
    );
  }

  /** @param {PointerEvent} event */
  function timeOf(event) {
    const x = Math.max(NAMES_PX, Math.min(width, event.clientX - element.getBoundingClientRect().left));
    return Math.round((shown.start + (x - NAMES_PX) * msPerPixel()) / 1000) * 1000;
  }

  /** @param {PointerEvent} event */
  function follow(event) {
    if (!element.hasPointerCapture(event.pointerId)) return;
    if (!dragged) return point(timeOf(event), 3 * msPerPixel());
    const movedPx = event.clientX - dragged.takenAt;
    if (!dragged.to && Math.abs(movedPx) < SLIP_PX) return;
    const moved = dragged.from[dragged.edge] + Math.round((movedPx * msPerPixel()) / 1000) * 1000;
    const time = Math.max(shown.start, Math.min(shown.end, moved));
    dragged.to = { ...dragged.from, [dragged.edge]: time };
    point(time, 0);
  }

  element.addEventListener("pointerdown", (event) => {
    element.setPointerCapture(event.pointerId);
    const span = move && focus?.shift.stops[focus.selected ?? -1]?.span;
    if (span) {
      const edge = timeOf(event) < (span.start + span.end) / 2 ? "start" : "end";
      if (Math.abs(timeOf(event) - span[edge]) < GRIP_PX * msPerPixel())
        dragged = { edge, from: span, takenAt: event.clientX };
    }
    if (!dragged) follow(event);
  });
  element.addEventListener("pointermove", follow);
  element.addEventListener("pointerup", (event) => {
    // A click beside an edge only puts the cursor there.
    if (dragged?.to) move?.(dragged.from, dragged.to);
    else if (dragged) point(timeOf(event), 0);
  });
  element.addEventListener("lostpointercapture", () => {
    dragged = null;
    draw();
  });
  new ResizeObserver(draw).observe(element);

  /** @param {Focus} next @param {Span} stretch */
  function show(next, stretch) {
    [focus, shown] = [next, stretch];
    draw();
  }
  return { element, show };
}
