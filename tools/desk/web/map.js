// The map of a shift: streets, food places, the route and its stops, and a stop's way in and out.

import { button, el, fill, svg } from "./dom.js";
import { t } from "./say.js";
import { distance, Viewport } from "./viewport.js";
import { LETTER } from "./words.js";

/** The way in and the way out are shown for this far. */
const APPROACH_M = 220;
/** A close-up shows at least this much around a stop. */
const CLOSE_UP_M = 55;
/** Food places get their names, and traffic lights appear, from this many pixels to the metre. */
const DETAIL_SCALE = 0.9;
const PIN_PX = 11;

/** @param {Point[][]} lines */
function path(lines) {
  return lines
    .filter((line) => line.length > 1)
    .map((line) => `M${line.join("L")}`)
    .join("");
}

/** @param {Fix[]} fixes */
function places(fixes) {
  return fixes.map(([, at]) => at);
}

/** The start of a line, up to a distance from its first place. @param {Point[]} line */
function approach(line) {
  const end = line.findIndex((at) => distance(at, line[0] ?? at) > APPROACH_M);
  return end < 0 ? line : line.slice(0, end + 1);
}

/** @param {Scene} scene @param {(stop: number) => void} select */
export function shiftMap(scene, select) {
  const streets = ["Path", "Local", "Main"].map((kind) => {
    const lines = scene.map?.streets.filter((street) => street[0] === kind).map((street) => street[1]);
    return svg("path", { class: `street ${kind.toLowerCase()}`, d: path(lines ?? []) });
  });
  const world = svg("g", {}, ...streets, svg("path", { class: "route", d: path(scene.pieces.map(places)) }));
  const overlay = svg("g");
  const name = t("map_keys");
  const drawing = svg("svg", { tabindex: 0, role: "application", "aria-label": name }, world, overlay);
  const ruler = el("span", { class: "ruler" });
  const fixes = scene.pieces.flat();

  /** @type {Focus | undefined} */
  let focus;
  /** @type {{wayIn: Point[], during: Point[][], wayOut: Point[]}} */
  let ways = { wayIn: [], during: [], wayOut: [] };
  let isWhole = false;

  const view = new Viewport(drawing, draw, (pixel) => {
    const toPixel = view.projection();
    const apart =
      focus?.shift.stops.map((stop) => (stop.at ? distance(toPixel(stop.at), pixel) : Infinity)) ?? [];
    if (Math.min(...apart) < 1.5 * PIN_PX) select(apart.indexOf(Math.min(...apart)));
  });

  /** @param {number} time */
  function placeAt(time) {
    return (fixes.findLast(([taken]) => taken <= time) ?? fixes[0])?.[1];
  }

  function draw() {
    if (!focus) return;
    const { shift, selected, cursor } = focus;
    const [toPixel, size] = [view.projection(), view.size];
    const isClose = view.scale >= DETAIL_SCALE;
    const isVisible = (/** @type {Point} */ [x, y]) =>
      x > -20 && y > -20 && x < size[0] + 20 && y < size[1] + 20;
    world.setAttribute("transform", `translate(${toPixel([0, 0])}) scale(${view.scale},${-view.scale})`);
    drawing.classList.toggle("close", isClose);

    const pins = shift.stops.flatMap((stop, number) =>
      stop.at ? [pin(stop, toPixel(stop.at), number === selected)] : [],
    );
    const signals = (isClose ? (scene.map?.signals ?? []) : []).map(toPixel).filter(isVisible);
    const food = (scene.map?.food ?? [])
      .map(([name, at]) => ({ name, at: toPixel(at) }))
      .filter(({ at }) => isVisible(at));
    const here = placeAt(cursor);
    fill(
      overlay,
      svg("path", { class: "signals", d: signals.map((at) => `M${at}m-2.5,-5h5v10h-5z`).join("") }),
      svg("path", { class: "food", d: food.map(({ at }) => `M${at}h0`).join("") }),
      way("in", ways.wayIn.map(toPixel)),
      way("out", ways.wayOut.map(toPixel)),
      svg("path", { class: "during", d: path(ways.during.map((line) => line.map(toPixel))) }),
      isClose && foodNames(food, [size[0] / 2, size[1] / 2]),
      ...pins.sort(
        (a, b) => Number(a.classList.contains("selected")) - Number(b.classList.contains("selected")),
      ),
      here && svg("path", { class: "cursor", d: `M${toPixel(here)}m-6,0h12m-6,-6v12` }),
    );
    const metres = [1, 2, 5].map((step) => step * 10 ** Math.floor(Math.log10(90 / view.scale)));
    const shown = metres.findLast((length) => length * view.scale <= 90) ?? 1;
    ruler.style.width = `${shown * view.scale}px`;
    fill(ruler, shown < 1000 ? t("metres", { number: shown }) : t("kilometres", { number: shown / 1000 }));
  }

  function frame() {
    const at = focus && (focus.shift.stops[focus.selected ?? -1]?.at ?? placeAt(focus.cursor));
    fill(toggle, t(isWhole ? "map_close_up" : "shift_whole"), " ", el("kbd", { "aria-hidden": "true" }, "W"));
    if (isWhole || !at) return view.frame(places(fixes));
    const reach = ways.during.flat().reduce((most, place) => Math.max(most, distance(place, at)), CLOSE_UP_M);
    view.frame([
      [at[0] - reach, at[1] - reach],
      [at[0] + reach, at[1] + reach],
    ]);
  }

  /** @param {Focus} next @param {boolean} isNewPlace */
  function show(next, isNewPlace) {
    focus = next;
    const { start, end } = next.shift.stops[next.selected ?? -1]?.span ?? {
      start: next.cursor,
      end: next.cursor,
    };
    // A way never crosses a gap, where nobody knows how the courier went.
    const pieceAt = (/** @type {number} */ time) =>
      scene.pieces.find((piece) => (piece[0]?.[0] ?? 0) <= time && time <= (piece.at(-1)?.[0] ?? 0)) ?? [];
    ways = {
      wayIn: approach(places(pieceAt(start).filter(([time]) => time <= start)).reverse()),
      during: scene.pieces.map((piece) => places(piece.filter(([time]) => start <= time && time <= end))),
      wayOut: approach(places(pieceAt(end).filter(([time]) => time >= end))),
    };
    if (isNewPlace) frame();
    else draw();
  }

  function toggleWhole() {
    isWhole = !isWhole;
    frame();
  }

  const toggle = button("", toggleWhole, { "aria-keyshortcuts": "W" });
  const zoom = (/** @type {string} */ sign, /** @type {string} */ name, /** @type {number} */ factor) =>
    button(sign, () => view.zoom(factor), { "aria-label": name, "data-repeats": true });
  const keys = [
    ["in", t("map_way_in")],
    ["during", t("map_at_stop")],
    ["out", t("map_way_out")],
    ["food", t("map_food")],
    ["signals", t("map_signal")],
  ];
  const element = el(
    "figure",
    { class: "card map" },
    drawing,
    el(
      "div",
      { class: "controls" },
      toggle,
      zoom("+", t("map_zoom_in"), 2),
      zoom("−", t("map_zoom_out"), 0.5),
    ),
    el(
      "figcaption",
      {},
      ruler,
      ...keys.map(([kind, name]) => el("span", {}, el("i", { class: `key ${kind}` }), name)),
      el("small", {}, scene.map?.credit ?? t("map_not_covered")),
    ),
  );
  return { element, show, toggleWhole };
}

/** Square for a restaurant, round for a customer, a diamond for any other stop.
 * @param {Stop} stop @param {Point} at @param {boolean} isSelected */
function pin(stop, at, isSelected) {
  const size = isSelected || stop.label !== "other" ? PIN_PX : 0.45 * PIN_PX;
  const corner = { x: -0.88 * size, y: -0.88 * size, width: 1.76 * size, height: 1.76 * size, rx: 2 };
  return svg(
    "g",
    { class: `pin ${stop.label}${isSelected ? " selected" : ""}`, transform: `translate(${at})` },
    isSelected && svg("circle", { class: "halo", r: 1.55 * size }),
    stop.label === "customer"
      ? svg("circle", { class: "shape", r: size })
      : svg("rect", { class: "shape", ...corner, transform: stop.label === "other" && "rotate(45)" }),
    size === PIN_PX && svg("text", { y: 4.5 }, LETTER[stop.label]),
  );
}

/** A line that starts at the stop, with arrows in the direction of travel.
 * @param {"in" | "out"} kind @param {Point[]} line */
function way(kind, line) {
  const arrows = [];
  let last = line[0];
  for (const [number, at] of line.entries()) {
    const before = line[number - 1];
    if (!last || !before || distance(at, last) < 55) continue;
    const degrees =
      (Math.atan2(at[1] - before[1], at[0] - before[0]) * 180) / Math.PI + (kind === "in" ? 180 : 0);
    arrows.push(
      svg("path", {
        class: "arrow",
        d: "M7,0L-5,6L-5,-6z",
        transform: `translate(${at}) rotate(${degrees})`,
      }),
    );
    last = at;
  }
  return svg("g", { class: `way ${kind}` }, svg("path", { class: "line", d: path([line]) }), ...arrows);
}

/** The names that fit without running into each other, those nearest the middle first.
 * @param {{name: string, at: Point}[]} food @param {Point} middle */
function foodNames(food, middle) {
  /** @type {{name: string, at: Point}[]} */
  const shown = [];
  for (const place of food.sort((a, b) => distance(a.at, middle) - distance(b.at, middle))) {
    const name = place.name.length > 26 ? `${place.name.slice(0, 25)}…` : place.name;
    const collides = shown.some(
      (other) =>
        Math.abs(other.at[1] - place.at[1]) < 15 &&
        Math.abs(other.at[0] - place.at[0]) < 3.4 * (name.length + other.name.length) + 6,
    );
    if (name && !collides) shown.push({ name, at: place.at });
  }
  return svg(
    "g",
    { class: "names" },
    ...shown.map(({ name, at }) => svg("text", { x: at[0], y: at[1] - 8 }, name)),
  );
}
