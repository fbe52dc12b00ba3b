// Pans and zooms a drawing: by dragging, pinching, the wheel, or the arrow keys with + and −.

const PIXELS_PER_METRE = { least: 0.002, most: 25 };
const KEY_STEP_PX = 60;
/** A pointer that moves less than this has clicked. */
const CLICK_PX = 4;

/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

export class Viewport {
  /** @type {Point} */
  centre = [0, 0];
  scale = 1;
  /** What is to stay in view when the size changes, until someone pans or zooms. @type {Point[] | null} */
  #framed = null;
  /** @type {Map<number, Point>} */
  #pointers = new Map();
  #movedPx = 0;

  /** @param {SVGSVGElement} element @param {() => void} draw @param {(pixel: Point) => void} click */
  constructor(element, draw, click) {
    this.element = element;
    this.draw = draw;
    new ResizeObserver(() => (this.#framed ? this.frame(this.#framed) : draw())).observe(element);
    element.addEventListener("pointerdown", (event) => {
      element.setPointerCapture(event.pointerId);
      this.#pointers.set(event.pointerId, this.#pixelOf(event));
      this.#movedPx = 0;
    });
    // Only Tab gives the map the keys. After a drag, the arrows still move the cursor.
    element.addEventListener("mousedown", (event) => event.preventDefault());
    element.addEventListener("pointermove", (event) => this.#drag(event));
    element.addEventListener("lostpointercapture", (event) => this.#pointers.delete(event.pointerId));
    element.addEventListener("click", (event) => this.#movedPx < CLICK_PX && click(this.#pixelOf(event)));
    element.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.zoom(2 ** Math.max(-0.5, Math.min(0.5, -event.deltaY / 250)), this.#pixelOf(event));
    });
    element.addEventListener("keydown", (event) => {
      const arrow = ARROWS[event.key];
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (arrow) this.#pan(arrow[0] * KEY_STEP_PX, arrow[1] * KEY_STEP_PX);
      else if (["+", "=", "-"].includes(event.key)) this.zoom(event.key === "-" ? 0.5 : 2);
      else return;
      event.preventDefault();
    });
  }

  /** @returns {Point} */
  get size() {
    const { width, height } = this.element.getBoundingClientRect();
    return [width, height];
  }

  /** A function from metres to pixels, for the view as it is now. @returns {(at: Point) => Point} */
  projection() {
    const { size, centre, scale } = this;
    return ([x, y]) => [size[0] / 2 + (x - centre[0]) * scale, size[1] / 2 - (y - centre[1]) * scale];
  }

  /** Shows all of some places. @param {Point[]} places */
  frame(places) {
    let [west, east, south, north] = [Infinity, -Infinity, Infinity, -Infinity];
    for (const [x, y] of places) {
      [west, east, south, north] = [
        Math.min(west, x),
        Math.max(east, x),
        Math.min(south, y),
        Math.max(north, y),
      ];
    }
    if (places.length > 0) {
      const [width, height] = this.size;
      this.centre = [(west + east) / 2, (south + north) / 2];
      this.#rescale(0.85 * Math.min(width / (east - west + 1), height / (north - south + 1)));
    }
    this.#framed = places;
    this.draw();
  }

  /** @param {number} factor @param {Point} [around] the pixel that stays in place */
  zoom(factor, around) {
    const [width, height] = this.size;
    const [dx, dy] = around ? [around[0] - width / 2, around[1] - height / 2] : [0, 0];
    const before = this.scale;
    this.#rescale(before * factor);
    this.#pan(dx * (1 - this.scale / before), dy * (1 - this.scale / before));
  }

  /** @param {number} scale */
  #rescale(scale) {
    this.scale = Math.max(PIXELS_PER_METRE.least, Math.min(PIXELS_PER_METRE.most, scale));
  }

  /** @param {number} dx @param {number} dy */
  #pan(dx, dy) {
    this.centre = [this.centre[0] - dx / this.scale, this.centre[1] + dy / this.scale];
    this.#framed = null;
    this.draw();
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const [from, to] = [this.#pointers.get(event.pointerId), this.#pixelOf(event)];
    if (!from) return;
    const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    this.#pointers.set(event.pointerId, to);
    this.#movedPx += distance(from, to);
    if (other) this.zoom(distance(to, other) / Math.max(1, distance(from, other)), other);
    else this.#pan(to[0] - from[0], to[1] - from[1]);
  }

  /** @param {MouseEvent} event @returns {Point} */
  #pixelOf(event) {
    const { left, top } = this.element.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  }
}

/** @param {Point} a @param {Point} b */
export function distance(a, b) {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}
