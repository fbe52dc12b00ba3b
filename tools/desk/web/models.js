// Retraining, and the choice of the model that labels unchecked shifts.

import { post } from "./api.js";
import { button, dialog, el, fill, foreign, problem, tab } from "./dom.js";
import { JobView } from "./jobs.js";
import { LOCALE, say, t } from "./say.js";

/** @param {OutcomeOf<"train">} result */
function verdictLines({ heading, explanation, left_out }) {
  const summary = el("summary", {}, t("desk_unlearned", { count: left_out.length }));
  const lines = left_out.map((line) => el("p", { class: "aside" }, foreign(say(line))));
  return [
    el("h3", {}, say(heading)),
    el("p", {}, say(explanation)),
    lines.length > 0 && el("details", { open: lines.length <= 5 }, summary, ...lines),
  ];
}

/** @param {HomePage} page */
export function modelCard(page) {
  const [summary, kept] = [el("p", { class: "aside" }), el("ul", { class: "models" })];
  const training = new JobView("train", t("progress_training"), page, verdictLines);

  /** @param {string | null} id */
  async function adopt(id) {
    await post("model", id);
    await page.refresh();
    const done = t("desk_adopted");
    fill(training.element, el("p", { class: "good" }, done));
  }

  /** @param {string | null} id */
  const adoptAtOnce = (id) => adopt(id).catch((error) => fill(training.element, problem(error)));

  /** Only the advised model is taken without a second thought. @param {KeptModel} model */
  function useButton({ id, is_advised, standing }) {
    const caution = el("p", {}, `${t("desk_model_caution")} ${say(standing)}`);
    const ask = () =>
      dialog(t("desk_use_model_question", { id }), [caution], t("desk_use_anyway"), () => adopt(id));
    return button(t("desk_use_model"), is_advised ? () => adoptAtOnce(id) : ask, {
      class: is_advised && "primary",
    });
  }

  /** @param {Folder["models"][number]} model @param {Folder} folder */
  function entry(model, folder) {
    if ("problem" in model) return damaged(model);
    const made = new Date(model.made).toLocaleString(LOCALE, { dateStyle: "medium", timeStyle: "short" });
    const link = (/** @type {string} */ part) => `models/${encodeURIComponent(model.id)}/${part}`;
    return el(
      "li",
      {},
      el("b", {}, t("desk_model_title", { id: model.id })),
      el("small", {}, `${t("desk_model_made", { made, count: model.shifts })} ${say(model.standing)}`),
      el(
        "p",
        { class: "links" },
        model.id === folder.model ? el("b", { class: "done" }, t("desk_in_use")) : useButton(model),
        tab(link("comparison"), t("desk_comparison")),
        el("a", { href: link("file") }, t("desk_model_file")),
        el("a", { href: link("card") }, t("desk_model_card")),
      ),
    );
  }

  /** @param {{problem: Saying}} file */
  function damaged(file) {
    return el(
      "li",
      {},
      el("p", { class: "problem" }, el("b", {}, t("cannot_be_read")), " ", foreign(say(file.problem))),
    );
  }

  /** @param {Folder} folder */
  function show(folder) {
    const checked = folder.shifts.filter((row) => "about" in row && row.about.checked).length;
    const broken = folder.damaged.filter(({ name }) => name.endsWith(".model"));
    const current =
      folder.is_bundled || broken.length > 0 ? t("model_bundled") : t("model_named", { id: folder.model });
    fill(summary, t("desk_model_in_use", { current, checked }));
    const back =
      !folder.is_bundled &&
      el(
        "li",
        {},
        button(t("desk_back_to_bundled"), () => adoptAtOnce(null)),
      );
    fill(kept, ...broken.map(damaged), ...folder.models.map((model) => entry(model, folder)), back);
  }

  const header = el(
    "header",
    {},
    el("h2", {}, t("desk_model_heading")),
    button(t("desk_retrain"), () => training.press()),
  );
  return {
    element: el("section", { class: "card" }, header, summary, training.element, kept),
    show,
    training,
  };
}
