// The forms that take recordings and maps into the folder.

import { job, post } from "./api.js";
import { dialog, el, field, fill, foreign, problem } from "./dom.js";

/** A text field that suggests earlier entries. @param {string} name @param {(string | null)[]} known */
function suggesting(name, known, value = "") {
  const options = [...new Set(known)].filter(Boolean).map((value) => el("option", { value }));
  const input = el("input", { name, value, list: `known-${name}`, maxlength: 100, autocomplete: "off" });
  return { input, list: el("datalist", { id: `known-${name}` }, ...options) };
}

/** @param {Row[]} rows @param {HTMLElement} outcome @param {() => Promise<void>} refresh */
export function addRecordings(rows, outcome, refresh) {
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
      "One courier’s recordings: .shift, .zip, .gpx or .csv. Choose a gps.csv together with its accel.csv.",
    ),
    field(
      "Courier’s pseudonym",
      courier.input,
      "Not a real name. Use the same one for all of a courier’s shifts.",
    ),
    field("Platform", platform.input),
    field("Time zone", zone.input, "Of the courier’s clock. It is used only if the recording does not say."),
  ];
  dialog("Add recordings", [...fields, courier.list, platform.list, zone.list], "Add", async (status) => {
    fill(status, el("progress", { "aria-label": "Adding" }));
    /** @type {({added: string, notes: string[]} | {problem: string})[]} */
    const results = await post("recordings", new FormData(files.form ?? undefined));
    const refused = results.filter((result) => "problem" in result);
    if (refused.length === results.length) {
      throw new Error(
        refused.map((result) => result.problem).join("\n") || "none of those files is a recording",
      );
    }
    const lines = results.map((result) =>
      "problem" in result
        ? problem(result.problem)
        : el("p", { class: "good" }, "Added ", foreign(result.added), ". ", foreign(result.notes.join(" "))),
    );
    await refresh();
    fill(outcome, ...lines);
  });
}

/** @param {() => Promise<void>} refresh */
export function addMap(refresh) {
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
  dialog("Add a map", fields, "Add", async (status) => {
    const bar = el("progress", { "aria-label": "Reading the map" });
    fill(status, bar);
    await job("maps", bar, new FormData(file.form ?? undefined));
    await refresh();
  });
}
