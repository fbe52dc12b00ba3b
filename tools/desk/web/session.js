// One shift being checked: what is selected, and sending each change.

import { ChangedElsewhere, get, post } from "./api.js";
import { t } from "./say.js";

/** Around a stop, the close-up shows at least this much of the rides. */
const MARGIN_MS = 30000;

/** Tells this tab from others, also after a reload. A tab that is opened as a copy of another gets its own. */
const TAB = (isReload() && sessionStorage.getItem("tab")) || crypto.randomUUID();
sessionStorage.setItem("tab", TAB);

function isReload() {
  const [arrival] = performance.getEntriesByType("navigation");
  return arrival instanceof PerformanceNavigationTiming && arrival.type === "reload";
}

/** @param {string} name @param {string} action @param {Record<string, string>} more */
function address(name, action = "", more = {}) {
  return `shifts/${encodeURIComponent(name)}${action}?${new URLSearchParams({ tab: TAB, ...more })}`;
}

/** @param {string} name @returns {Promise<Shift>} */
export function load(name) {
  return get(address(name));
}

/** A span as the Rust side reads it. @param {Span} span */
export function wire({ start, end }) {
  return { start: new Date(start).toISOString(), end: new Date(end).toISOString() };
}

export class Session {
  /** @type {number | null} */
  selected = null;
  /** The stretch of time in the close-up. */
  stretch = { start: 0, end: 1 };
  /** The starts of the stops that were skipped. They come last. @type {Set<number>} */
  #skipped = new Set();

  /** `show` is told whether the view has moved to another place.
   * @param {Shift} shift @param {(isNewPlace: boolean) => void} show */
  constructor(shift, show) {
    this.shift = shift;
    this.cursor = shift.about.span.start;
    this.show = show;
  }

  get stop() {
    return this.shift.stops[this.selected ?? -1];
  }

  /** @param {number | undefined} number */
  select(number) {
    const span = this.shift.stops[number ?? -1]?.span;
    if (number === undefined || !span) return;
    [this.selected, this.cursor] = [number, Math.round((span.start + span.end) / 2000) * 1000];
    this.#frame();
    this.show(true);
  }

  /** Selects the most doubtful stop that has not been skipped. Once all have, it starts over. */
  selectOpen() {
    const { queue, stops } = this.shift;
    const next = queue.find((number) => !this.#skipped.has(stops[number]?.span.start ?? 0));
    if (next === undefined) this.#skipped.clear();
    this.select(next ?? queue[0]);
  }

  skip() {
    if (this.stop) this.#skipped.add(this.stop.span.start);
    this.selectOpen();
  }

  /** Selects the next stop in time, or the previous. @param {1 | -1} step */
  step(step) {
    const later = this.shift.stops.filter(({ span }) => span.start <= this.cursor).length;
    this.select(this.selected === null ? later - Number(step < 0) : this.selected + step);
  }

  /** Goes to a time, and selects the stop that is there. @param {number} time @param {number} slack */
  goTo(time, slack = 0) {
    const apart = this.shift.stops.map(({ span }) => Math.max(span.start - time, time - span.end, 0));
    const nearest = Math.min(...apart);
    [this.selected, this.cursor] = [nearest <= slack ? apart.indexOf(nearest) : null, time];
    this.#frame();
    this.show(true);
  }

  /** Moves the cursor, and keeps the selection so that an edge can follow it. @param {number} time */
  point(time) {
    const { start, end } = this.shift.about.span;
    this.cursor = Math.max(start, Math.min(end, time));
    if (this.cursor < this.stretch.start || this.cursor > this.stretch.end) this.#frame();
    this.show(this.selected === null);
  }

  #frame() {
    const span = this.stop?.span ?? { start: this.cursor - 2 * MARGIN_MS, end: this.cursor + 2 * MARGIN_MS };
    const margin = Math.max(MARGIN_MS, (span.end - span.start) / 4);
    this.stretch = {
      start: Math.min(span.start, this.cursor) - margin,
      end: Math.max(span.end, this.cursor) + margin,
    };
  }

  /**
   * Saves a change, and then looks at the time `then`. If the labels have changed elsewhere, it shows
   * those instead, and throws.
   * @param {"" | "/times"} action @param {unknown} content @param {string} what its name, for Undo
   * @param {number} [then]
   */
  async send(action, content, what, then) {
    const { name, revision } = this.shift;
    const here = Math.round(this.stop ? (this.stop.span.start + this.stop.span.end) / 2 : this.cursor);
    try {
      this.shift = await post(address(name, action, { revision, what, at: String(here) }), content);
    } catch (error) {
      if (!(error instanceof ChangedElsewhere)) throw error;
      await this.#reload(here);
      throw new Error(t("desk_now_latest", { why: error.message }));
    }
    this.goTo(then ?? here);
  }

  /** Undoes or redoes this tab's latest change, goes to where that was made, and gives its name.
   * @param {"undo" | "redo"} direction */
  async revisit(direction) {
    try {
      this.shift = await post(address(this.shift.name, `/${direction}`));
    } catch (error) {
      await this.#reload(this.shift.history[direction]?.at ?? this.cursor);
      throw error;
    }
    this.goTo(this.shift.stepped?.at ?? this.cursor);
    return this.shift.stepped?.what ?? "";
  }

  /** @param {number} time */
  async #reload(time) {
    this.shift = await load(this.shift.name);
    this.goTo(time);
  }
}
