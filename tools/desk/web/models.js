// Retraining, and the choice of the model that labels unchecked shifts.

import { post } from "./api.js";
import { button, dialog, el, fill, foreign, problem, tab } from "./dom.js";
import { JobView } from "./jobs.js";
import { count } from "./words.js";

/** @param {{heading: string, explanation: string, left_out: string[]}} result */
function verdictLines({ heading, explanation, left_out }) {
  const summary = el("summary", {}, `It did not learn from ${count(left_out.length, "shift")}`);
  const lines = left_out.map((line) => el("p", { class: "aside" }, foreign(line)));
  return [
    el("h3", {}, heading),
    el("p", {}, explanation),
    lines.length > 0 && el("details", { open: lines.length <= 5 }, summary, ...lines),
  ];
}

/** @param {HomePage} page */
export function modelCard(page) {
  const [summary, kept] = [el("p", { class: "aside" }), el("ul", { class: "models" })];
  const training = new JobView("train", "Training", page, verdictLines);

  /** @param {string | null} id */
  async function adopt(id) {
    await post("model", id);
    await page.refresh();
    const done = "It now labels the unchecked shifts. Your own labels stay as they are.";
    fill(training.element, el("p", { class: "good" }, done));
  }

  /** @param {string | null} id */
  const adoptAtOnce = (id) => adopt(id).catch((error) => fill(training.element, problem(error)));

  /** Only the advised model is taken without a second thought. @param {KeptModel} model */
  function useButton({ id, is_advised, standing }) {
    const caution = el("p", {}, `Nothing shows that this is the best model to use now. ${standing}`);
    const ask = () => dialog(`Use model ${id}?`, [caution], "Use it anyway", () => adopt(id));
    return button("Use this model", is_advised ? () => adoptAtOnce(id) : ask, {
      class: is_advised && "primary",
    });
  }

  /** @param {Folder["models"][number]} model @param {Folder} folder */
  function entry(model, folder) {
    if ("problem" in model) return damaged(model);
    const made = new Date(model.made).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
    const link = (/** @type {string} */ part) => `models/${encodeURIComponent(model.id)}/${part}`;
    return el(
      "li",
      {},
      el("b", {}, `Model ${model.id}`),
      el("small", {}, `${made}, from ${count(model.shifts, "shift")}. ${model.standing}`),
      el(
        "p",
        { class: "links" },
        model.id === folder.model ? el("b", { class: "done" }, "✓ In use") : useButton(model),
        tab(link("comparison"), "Comparison"),
        el("a", { href: link("file") }, "File"),
        el("a", { href: link("card") }, "Card"),
      ),
    );
  }

  /** @param {{problem: string}} file */
  function damaged(file) {
    return el(
      "li",
      {},
      el("p", { class: "problem" }, el("b", {}, "Cannot be read: "), foreign(file.problem)),
    );
  }

  /** @param {Folder} folder */
  function show(folder) {
    const checked = folder.shifts.filter((row) => "about" in row && row.about.checked).length;
    const broken = folder.damaged.filter(({ name }) => name.endsWith(".model"));
    const current = folder.is_bundled || broken.length > 0 ? "the bundled model" : `model ${folder.model}`;
    fill(
      summary,
      `In use: ${current}. Retraining learns from checked shifts only, and the folder has ${checked}.`,
    );
    const back =
      !folder.is_bundled &&
      el(
        "li",
        {},
        button("Go back to the bundled model", () => adoptAtOnce(null)),
      );
    fill(kept, ...broken.map(damaged), ...folder.models.map((model) => entry(model, folder)), back);
  }

  const header = el(
    "header",
    {},
    el("h2", {}, "Model"),
    button("Retrain", () => training.press()),
  );
  return {
    element: el("section", { class: "card" }, header, summary, training.element, kept),
    show,
    training,
  };
}
