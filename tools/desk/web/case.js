// What leaves the folder: the report, the answers to questions, the tables and the seal.

import { get, post } from "./api.js";
import { button, dialog, el, field, foreign, problem, tab } from "./dom.js";
import { JobView } from "./jobs.js";
import { languageMenu } from "./languages.js";
import { keepInView } from "./notices.js";
import { LOCALE, rich, say, t } from "./say.js";

/** @type {Stage[]} */
const STAGES = ["without_order", "to_restaurant", "at_restaurant", "carrying", "uncompleted"];

/** @param {OutcomeOf<"report">} report */
function reportLines({ file, language, remarks }) {
  return [
    el(
      "p",
      {},
      tab(`report?language=${language}`, t("desk_open_report")),
      ". ",
      t("desk_report_file", { file }),
    ),
    el(
      "div",
      { class: "remarks" },
      ...remarks.map((line) => el("p", { class: "aside" }, foreign(say(line)))),
    ),
  ];
}

/** @param {Terms} terms */
function askForTerms(terms) {
  const mark = (1.5).toLocaleString(LOCALE).charAt(1);
  // A third decimal would read as thousands.
  const amount = (/** @type {string} */ value) =>
    el("input", {
      value: value.replace(/\.\d{3}$/, "$&0").replace(".", mark),
      inputmode: "decimal",
      maxlength: 20,
    });
  const [wage, cost] = [amount(terms.wage), amount(terms.cost_per_km)];
  const currency = el("input", { value: terms.currency, maxlength: 3 });
  const boxes = STAGES.map((stage) =>
    el("input", { type: "checkbox", checked: terms.unpaid.includes(stage) }),
  );
  const choices = STAGES.map((stage, at) => el("label", { class: "choice" }, boxes[at], t(`stage_${stage}`)));
  const fields = [
    field(t("pay_wage"), wage, t("terms_wage_help")),
    field(t("terms_cost"), cost),
    field(t("role_currency"), currency, t("terms_currency_help")),
    el("fieldset", {}, el("legend", {}, t("terms_unpaid")), ...choices),
  ];
  dialog(t("terms_title"), fields, t("save"), () => {
    const unpaid = STAGES.filter((_, at) => boxes[at]?.checked);
    return post("terms", { wage: wage.value, cost_per_km: cost.value, currency: currency.value, unpaid });
  });
}

/** @param {HomePage} page */
export function reportCard(page) {
  const job = new JobView("report", t("desk_writing_report"), page, reportLines);
  const language = languageMenu(t("desk_report_language"));
  /** @type {() => Promise<Terms>} */
  const terms = () => get("terms");
  const element = el(
    "section",
    { class: "card" },
    el(
      "header",
      {},
      el("h2", {}, t("desk_report")),
      button(t("desk_write_report"), () => job.press(language.value)),
    ),
    el("p", { class: "aside" }, t("desk_report_help")),
    el("label", { class: "choice" }, t("desk_report_language"), language),
    job.element,
    el(
      "p",
      { class: "links" },
      button(t("terms_title"), () => terms().then(askForTerms, (error) => keepInView(problem(error)))),
      el("a", { href: "questions" }, t("question_link")),
    ),
  );
  return { element, job };
}

/** @param {HomePage} page */
export function evidenceCard(page) {
  const sealing = new JobView("seal", t("seal_make"), page, ({ file, fingerprint }) => [
    el(
      "p",
      { class: "good" },
      el("a", { href: `seals/${file}`, download: file }, foreign(file)),
      " ",
      foreign(say(fingerprint)),
    ),
  ]);
  const verifying = new JobView("verify", t("seal_verify"), page, ({ changes, findings }) => [
    ...changes.slice(0, 30).map((change) => el("p", { class: "problem" }, foreign(say(change)))),
    changes.length > 30 && problem(t("verify_failed", { count: changes.length })),
    ...findings.map((line) => el("p", { class: changes.length > 0 ? "aside" : "good" }, foreign(say(line)))),
  ]);

  function seal() {
    const [tracks, language] = [el("input", { type: "checkbox" }), languageMenu(t("desk_report_language"))];
    const fields = [
      el("p", {}, t("seal_proves")),
      el("label", { class: "choice" }, t("desk_report_language"), language),
      el("label", { class: "choice" }, tracks, t("seal_with_tracks")),
    ];
    dialog(t("seal_make"), fields, t("seal_make"), async (status) => {
      status.replaceChildren(el("progress", { "aria-label": t("seal_make") }));
      await post(`seal?language=${language.value}&tracks=${tracks.checked}`);
      await sealing.follow(status);
    });
  }

  function verify() {
    const file = el("input", { type: "file", name: "file", required: true });
    dialog(
      t("seal_verify"),
      [field(t("desk_files"), file, t("seal_verify_help"))],
      t("seal_verify"),
      (status) => verifying.run(new FormData(file.form ?? undefined), status),
    );
  }

  const signature = el("p", { class: "aside" });
  /** @param {Folder} folder */
  function show({ who }) {
    const ask = () => {
      const name = el("input", { value: who, maxlength: 100, required: true });
      dialog(t("log_your_name"), [field(t("log_your_name"), name)], t("save"), () =>
        post("who", name.value).then(page.refresh),
      );
    };
    signature.replaceChildren(...rich("log_signed", { who: button(foreign(who), ask) }));
  }

  const element = el(
    "section",
    { class: "card evidence" },
    el("header", {}, el("h2", {}, t("evidence_heading")), button(t("seal_make"), seal)),
    el(
      "p",
      { class: "links" },
      el("a", { href: "tables" }, t("evidence_tables")),
      el("a", { href: "log" }, t("log_title")),
      button(t("seal_verify"), verify),
    ),
    sealing.element,
    verifying.element,
    signature,
  );
  return { element, jobs: [sealing, verifying], show };
}
