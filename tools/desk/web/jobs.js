// Shows a long job where it belongs on the first page, whichever page or tab started it.

import { get, post } from "./api.js";
import { el, fill, problem } from "./dom.js";
import { LANGUAGE } from "./say.js";

const POLL_MS = 200;

/** @template {JobKind} Kind */
export class JobView {
  element = el("div", { role: "status" });
  /** @type {Promise<void> | null} */
  #following = null;

  /**
   * @param {Kind} kind @param {string} name what its bar is called
   * @param {HomePage} page
   * @param {(result: OutcomeOf<Kind>) => import("./dom.js").Child[]} show
   */
  constructor(kind, name, page, show) {
    this.kind = kind;
    this.name = name;
    this.page = page;
    this.show = show;
  }

  /** Starts it, and follows it. Throws its refusal. @param {FormData} form @param {HTMLElement} [also] a second place for its bar */
  async run(form, also) {
    also?.replaceChildren(el("progress", { "aria-label": this.name }));
    await post(this.kind, form);
    await this.follow(also);
  }

  /** The same for a button, which has nowhere else to show a refusal. @param {string} [language] that of what it writes */
  press(language = LANGUAGE) {
    return this.#orShow(post(`${this.kind}?language=${language}`).then(() => this.follow()));
  }

  /** Takes up a job that was started before this page was shown. @param {Folder} folder */
  resume(folder) {
    if (folder.jobs.includes(this.kind) && !this.#following) this.#orShow(this.follow());
  }

  /** @param {Promise<void>} work */
  #orShow(work) {
    return work.catch((error) => fill(this.element, problem(error)));
  }

  /** @param {HTMLElement} [also] */
  follow(also) {
    this.#following ??= this.#poll(also).finally(() => {
      this.#following = null;
    });
    return this.#following;
  }

  /** @param {HTMLElement} [also] */
  async #poll(also) {
    const bar = el("progress", { "aria-label": this.name });
    fill(this.element, bar);
    // Once the page is left, the outcome waits for the next visit.
    while (!this.page.signal.aborted) {
      /** @type {{share: number, result: OutcomeOf<Kind> | null}} */
      const { share, result } = await get(`jobs/${this.kind}`).finally(() => bar.remove());
      if (result) {
        await this.page.refresh();
        fill(this.element, ...this.show(result));
        return;
      }
      fill(this.element, bar);
      for (const each of [bar, also?.querySelector("progress")]) each?.setAttribute("value", String(share));
      await new Promise((wake) => setTimeout(wake, POLL_MS));
    }
  }
}
