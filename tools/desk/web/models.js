// Retraining, and the choice of the model that labels unchecked shifts.

import { job, post } from "./api.js";
import { button, el, fill, problem, tab } from "./dom.js";
import { count } from "./words.js";

/** @param {() => Promise<void>} refresh */
export function modelCard(refresh) {
  const summary = el("p", { class: "aside" });
  const status = el("div", { role: "status", tabindex: -1 });
  const kept = el("ul", { class: "models" });

  /** @param {() => Promise<HTMLElement[]>} work */
  async function attempt(work) {
    try {
      const outcome = await work();
      await refresh();
      fill(status, ...outcome);
    } catch (error) {
      fill(status, problem(error));
    }
    status.focus();
  }

  async function retrain() {
    const bar = el("progress", { "aria-label": "Training" });
    fill(status, bar);
    /** @type {{heading: string, explanation: string}} */
    const result = await job("train", bar);
    return [el("h3", {}, result.heading), el("p", {}, result.explanation)];
  }

  /** @param {string | null} id @param {string} text @param {boolean} isAdvised */
  function use(id, text, isAdvised) {
    const adopt = async () => {
      await post("model", id);
      return [
        el("p", { class: "good" }, "It now labels the unchecked shifts. Your own labels stay as they are."),
      ];
    };
    return button(text, () => attempt(adopt), { class: isAdvised && "primary" });
  }

  /** @param {KeptModel} model @param {Folder} folder */
  function entry(model, folder) {
    const made = new Date(model.made).toLocaleDateString("en-GB", { dateStyle: "medium" });
    const link = (/** @type {string} */ part) => `models/${encodeURIComponent(model.id)}/${part}`;
    const isAdvised = model.verdict === "better" && model.against === folder.model;
    return el(
      "li",
      {},
      el("b", {}, `Model ${model.id}`),
      el("small", {}, `${made}, from ${count(model.shifts, "shift")}. ${model.verdict_in_words}.`),
      el(
        "p",
        { class: "links" },
        model.id === folder.model
          ? el("b", { class: "done" }, "✓ In use")
          : use(model.id, "Use this model", isAdvised),
        tab(link("comparison"), "Comparison"),
        el("a", { href: link("file") }, "File"),
        el("a", { href: link("card") }, "Card"),
      ),
    );
  }

  /** @param {Folder} folder */
  function show(folder) {
    const checked = folder.shifts.filter((row) => "about" in row && row.about.checked).length;
    const current = folder.is_bundled ? "the bundled model" : `model ${folder.model}`;
    fill(
      summary,
      `In use: ${current}. Retraining learns from checked shifts only, and the folder has ${checked}.`,
    );
    const back = !folder.is_bundled && el("li", {}, use(null, "Go back to the bundled model", false));
    fill(kept, ...folder.models.map((model) => entry(model, folder)), back);
  }

  const header = el(
    "header",
    {},
    el("h2", {}, "Model"),
    button("Retrain", () => attempt(retrain)),
  );
  return { element: el("section", { class: "card" }, header, summary, status, kept), show };
}
