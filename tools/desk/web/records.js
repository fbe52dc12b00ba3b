// The platforms' own records: adding them, saying which column is which, and removing them.

import { suggesting, zoneField } from "./add.js";
import { get, post } from "./api.js";
import { button, dialog, el, field, fill, foreign, problem } from "./dom.js";
import { JobView } from "./jobs.js";
import { rich, say, t } from "./say.js";

/** @type {Role[]} */
const ROLES = [
  "picked_up",
  "delivered",
  "date",
  "accepted",
  "arrived",
  "at_door",
  "courier",
  "platform",
  "vehicle",
  "restaurant",
  "pickup_lat",
  "pickup_lon",
  "distance_km",
  "pay",
  "tip",
  "currency",
];

/** @param {Saying[]} remarks */
function bullets(remarks) {
  return el("ul", {}, ...remarks.map((remark) => el("li", {}, foreign(say(remark)))));
}

/** @param {HomePage} page */
export function recordsCard(page) {
  const list = el("div");
  /** The latest form that was sent, for when a table's columns must be asked about. @type {FormData | null} */
  let sent = null;
  /** @type {Row[]} */
  let rows = [];

  const job = new JobView("records", t("desk_adding"), page, ({ files, lined_up, unknown }) => {
    if (unknown && sent) askForColumns(unknown, sent, job);
    return [
      ...files.map(({ sum, remarks }) => el("div", { class: "good" }, foreign(say(sum)), bullets(remarks))),
      ...lined_up.map((line) => el("p", { class: "good" }, foreign(say(line)))),
    ];
  });

  function add() {
    const files = el("input", { type: "file", name: "files", multiple: true, required: true });
    const couriers = rows.map((row) => row.about.courier);
    const platforms = rows.map((row) => row.about.platform);
    const [courier, platform] = [suggesting("courier", couriers), suggesting("platform", platforms)];
    const fields = [
      field(t("desk_files"), files, t("records_files_help")),
      field(t("desk_pseudonym"), courier.input, t("records_pseudonym_help")),
      field(t("platform"), platform.input, t("records_platform_help")),
      ...zoneField(t("records_zone_help")),
      el("label", { class: "choice" }, el("input", { type: "checkbox", name: "ask" }), t("columns_ask")),
    ];
    dialog(t("records_add"), [...fields, courier.list, platform.list], t("desk_add"), (status) => {
      sent = new FormData(files.form ?? undefined);
      return job.run(sent, status);
    });
  }

  /** @param {ListedRecord} record */
  function entry({ name, content }) {
    const remove = async () => {
      await post(`records/${encodeURIComponent(name)}/remove`);
      fill(job.element);
      await page.refresh();
    };
    const warning = el("p", {}, ...rich("records_remove_warning", { file: el("b", {}, foreign(name)) }));
    const ask = () => dialog(t("records_remove"), [warning], t("desk_delete_for_good"), remove);
    const sum = el("small", {}, foreign(say(content.sum)));
    const about =
      content.remarks.length > 0 ? el("details", {}, el("summary", {}, sum), bullets(content.remarks)) : sum;
    return el(
      "div",
      { class: "entry record" },
      el("div", {}, el("b", {}, foreign(name)), about),
      button(t("desk_delete"), () => ask().querySelectorAll("button")[1]?.focus()),
    );
  }

  /** @param {Row[]} shifts */
  async function show(shifts) {
    rows = shifts;
    /** @type {Promise<ListedRecord[]>} */
    const listed = get("records");
    const help = el("p", { class: "aside" }, t("records_help"));
    fill(
      list,
      ...(await listed.then(
        (all) => (all.length > 0 ? all.map(entry) : [help]),
        (error) => [problem(error)],
      )),
    );
  }

  const header = el("header", {}, el("h2", {}, t("records_heading")), button(t("records_add"), add));
  return { element: el("section", { class: "card" }, header, job.element, list), job, show };
}

/** @param {UnknownTable} table @param {FormData} form @param {JobView<"records">} job */
function askForColumns({ file, headings, samples, guesses }, form, job) {
  const menus = headings.map((heading, column) => {
    const guess = guesses.find(([, at]) => at === column)?.[0];
    const options = ROLES.map((role) =>
      el("option", { value: role, selected: role === guess }, t(`role_${role}`)),
    );
    return el(
      "select",
      { "aria-label": heading },
      el("option", { value: "" }, t("columns_unused")),
      ...options,
    );
  });
  const rows = headings.map((heading, column) => {
    const seen = samples.map((row) => row[column]).filter(Boolean);
    const name = el("span", {}, el("b", {}, foreign(heading)), el("small", {}, foreign(seen.join(" · "))));
    return el("div", { class: "column" }, name, menus[column]);
  });
  const earlier = JSON.parse(String(form.get("columns") ?? "[]"));
  const help = el("p", {}, ...rich("columns_help", { file: foreign(say(file)) }));
  dialog(t("columns_title"), [help, ...rows], t("desk_add"), (status) => {
    const chosen = menus.map((menu, column) => [menu.value, column]).filter(([role]) => role);
    const roles = Object.fromEntries(chosen);
    if (Object.keys(roles).length < chosen.length) throw new Error(t("columns_incomplete"));
    form.set("columns", JSON.stringify([...earlier, { headings, roles }]));
    return job.run(form, status);
  });
}
