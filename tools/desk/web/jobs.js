// Shows a long job where it belongs on the first page, whichever page or tab started it.

import { get, post } from "./api.js";
import { button, el, fill, problem } from "./dom.js";
import { LANGUAGE, t } from "./say.js";

/** Most jobs are short, so the first answers are asked for soon. */
const FIRST_POLL_MS = 20;
const POLL_MS = 200;

/** Waits for the folder, and shows how far its reading is if that takes a while.
 * @param {HTMLElement | null} place @returns {Promise<Folder>} */
export function readFolder(place) {
  const bar = el("progress", { "aria-label": t("desk_loading") });
  const show = async () => {
    bar.value = await get("folder/progress").catch(() => bar.value);
    place?.append(bar);
  };
  const timer = place && setInterval(show, 2 * POLL_MS);
  return /** @type {Promise<Folder>} */ (get("folder")).finally(() => clearInterval(timer ?? undefined));
}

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

  /** A bar, and the button that stops the job. */
  #gauge() {
    const stop = button(t("desk_stop_job"), () => {
      stop.disabled = true;
      fill(stop, t("desk_stopping"));
      this.#orShow(post(`jobs/${this.kind}/stop`));
    });
    return el("div", { class: "gauge" }, el("progress", { "aria-label": this.name }), stop);
  }

  /** @param {HTMLElement} [also] */
  async #poll(also) {
    const places = also ? [this.element, also] : [this.element];
    for (const place of places) fill(place, this.#gauge());
    try {
      // Once the page is left, the outcome waits for the next visit.
      for (
        let pauseMs = FIRST_POLL_MS;
        !this.page.signal.aborted;
        pauseMs = Math.min(POLL_MS, 1.5 * pauseMs)
      ) {
        /** @type {{share: number, result: OutcomeOf<Kind> | null}} */
        const { share, result } = await get(`jobs/${this.kind}`);
        if (result) {
          await this.page.refresh();
          fill(this.element, ...this.show(result));
          return;
        }
        for (const place of places) place.querySelector("progress")?.setAttribute("value", String(share));
        await new Promise((wake) => setTimeout(wake, pauseMs));
      }
    } finally {
      for (const place of places) place.querySelector(".gauge")?.remove();
    }
  }
}
