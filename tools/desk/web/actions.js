// Does what was pressed in the order in which it was pressed. A key that comes during a save waits its turn.

export class Actions {
  /** @type {(() => unknown)[]} */
  #waiting = [];

  /** `fail` is told the error, and how many later presses were dropped for it.
   * @param {HTMLElement} main @param {(error: unknown, dropped: number) => void} fail */
  constructor(main, fail) {
    this.main = main;
    this.fail = fail;
  }

  /** @param {() => unknown} action */
  async add(action) {
    if (this.#waiting.push(action) > 1) return;
    try {
      for (; this.#waiting.length > 0; this.#waiting.shift()) {
        const saving = this.#waiting[0]?.();
        if (!(saving instanceof Promise)) continue;
        this.main.ariaBusy = "true";
        await saving;
      }
    } catch (error) {
      // They were meant for the shift as it would have been.
      this.fail(error, this.#waiting.splice(0).length - 1);
    }
    this.main.ariaBusy = "false";
  }
}
