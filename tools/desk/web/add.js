// The forms that take recordings and maps into the folder.

import { dialog, el, field, foreign, problem } from "./dom.js";
import { rich, say, t } from "./say.js";

/** A text field that suggests earlier entries. @param {string} name @param {(string | null)[]} known */
export function suggesting(name, known, value = "") {
  const options = [...new Set(known)].filter(Boolean).map((value) => el("option", { value }));
  const input = el("input", { name, value, list: `known-${name}`, maxlength: 100, autocomplete: "off" });
  return { input, list: el("datalist", { id: `known-${name}` }, ...options) };
}

/** @param {string} help */
export function zoneField(help) {
  const own = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const { input, list } = suggesting("zone", Intl.supportedValuesOf("timeZone"), own);
  input.required = true;
  return [field(t("desk_zone"), input, help), list];
}

/** @param {OutcomeOf<"recordings">} arrivals */
export function arrivalLines({ refusals, added, lined_up }) {
  const line = (/** @type {Arrival} */ { name, remarks }) =>
    el(
      "div",
      { class: remarks.length > 0 ? "caution" : "good" },
      ...rich("desk_added", { file: foreign(name) }),
      el("ul", {}, ...remarks.map((remark) => el("li", {}, foreign(say(remark))))),
    );
  return [
    ...refusals.map(say).map(problem),
    ...added.map(line),
    ...lined_up.map((it) => el("p", { class: "good" }, foreign(say(it)))),
  ];
}

/** @param {Row[]} rows @param {import("./jobs.js").JobView<"recordings">} job */
export function addRecordings(rows, job) {
  const files = el("input", { type: "file", name: "files", multiple: true, required: true });
  const courier = suggesting(
    "courier",
    rows.map((row) => row.about.courier),
  );
  const platform = suggesting(
    "platform",
    rows.map((row) => row.about.platform),
  );
  courier.input.required = true;
  const fields = [
    field(t("desk_files"), files, t("desk_files_help")),
    field(t("desk_pseudonym"), courier.input, t("desk_pseudonym_help")),
    field(t("platform"), platform.input),
    ...zoneField(t("desk_zone_help")),
  ];
  dialog(t("desk_add_recordings"), [...fields, courier.list, platform.list], t("desk_add"), (status) =>
    job.run(new FormData(files.form ?? undefined), status),
  );
}

/** @param {import("./jobs.js").JobView<"maps">} job */
export function addMap(job) {
  const file = el("input", { type: "file", name: "file", accept: ".pbf,.map", required: true });
  const cut = el("input", { type: "checkbox", name: "cut" });
  const fields = [
    field(t("desk_extract"), file, t("desk_extract_help")),
    el("label", { class: "choice" }, cut, t("desk_cut_map")),
  ];
  dialog(t("desk_add_map"), fields, t("desk_add"), (status) =>
    job.run(new FormData(file.form ?? undefined), status),
  );
}
