// The forms that take recordings and maps into the folder.

import { dialog, el, field, foreign, problem } from "./dom.js";

/** @typedef {{refusals: string[], added: {name: string, remarks: string[]}[]}} Arrivals */

/** A text field that suggests earlier entries. @param {string} name @param {(string | null)[]} known */
function suggesting(name, known, value = "") {
  const options = [...new Set(known)].filter(Boolean).map((value) => el("option", { value }));
  const input = el("input", { name, value, list: `known-${name}`, maxlength: 100, autocomplete: "off" });
  return { input, list: el("datalist", { id: `known-${name}` }, ...options) };
}

/** @param {Arrivals} arrivals */
export function arrivalLines({ refusals, added }) {
  const line = (/** @type {Arrivals["added"][number]} */ { name, remarks }) =>
    el(
      "div",
      { class: remarks.length > 0 ? "caution" : "good" },
      "Added ",
      foreign(name),
      ".",
      el("ul", {}, ...remarks.map((remark) => el("li", {}, foreign(remark)))),
    );
  return [...refusals.map(problem), ...added.map(line)];
}

/** @param {Row[]} rows @param {import("./jobs.js").JobView<Arrivals>} job */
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
  const zone = suggesting(
    "zone",
    Intl.supportedValuesOf("timeZone"),
    Intl.DateTimeFormat().resolvedOptions().timeZone,
  );
  courier.input.required = true;
  zone.input.required = true;
  const fields = [
    field(
      "Files",
      files,
      "One courier’s recordings: .shift, .zip, .csv, .gpx, .fit, .tcx, .kml, Google Timeline or OwnTracks. Choose a gps.csv together with its accel.csv, and the files of one night together.",
    ),
    field(
      "Courier’s pseudonym",
      courier.input,
      "Not a real name. Use the same one for all of a courier’s shifts.",
    ),
    field("Platform", platform.input),
    field("Time zone", zone.input, "Of the courier’s clock. It is used only if the recording does not say."),
  ];
  dialog("Add recordings", [...fields, courier.list, platform.list, zone.list], "Add", (status) =>
    job.run(new FormData(files.form ?? undefined), status),
  );
}

/** @param {import("./jobs.js").JobView<{file: string}>} job */
export function addMap(job) {
  const file = el("input", { type: "file", name: "file", accept: ".pbf,.map", required: true });
  const cut = el("input", { type: "checkbox", name: "cut" });
  const fields = [
    field(
      "OpenStreetMap extract",
      file,
      "A file that ends in .osm.pbf. download.bbbike.org has cities, and download.geofabrik.de has countries.",
    ),
    el(
      "label",
      { class: "choice" },
      cut,
      "It is of a whole country: keep only the area around this folder’s shifts",
    ),
  ];
  dialog("Add a map", fields, "Add", (status) => job.run(new FormData(file.form ?? undefined), status));
}
