// The first page: the folder's shifts and how far each is, its maps, its models and the report.

import { addMap, addRecordings, arrivalLines } from "./add.js";
import { get } from "./api.js";
import { day, lengthOf, minute } from "./clock.js";
import { button, el, fill, foreign, tab } from "./dom.js";
import { JobView } from "./jobs.js";
import { modelCard } from "./models.js";
import { isMap, removeButton, removedList } from "./removals.js";
import { count, doubtsAbout } from "./words.js";

/** @param {string} name */
export function addressOf(name) {
  return `#${new URLSearchParams({ shift: name })}`;
}

/** The readable shifts, oldest first. @param {Folder} folder */
export function rowsOf(folder) {
  const rows = folder.shifts.filter((row) => "about" in row);
  return rows.sort((a, b) => a.about.span.start - b.about.span.start);
}

/** @param {Folder | undefined} folder */
function contentOf(folder) {
  return JSON.stringify([folder?.shifts, folder?.maps, folder?.damaged]);
}

/** @param {HTMLElement} main @param {AbortSignal} signal */
export async function showHome(main, signal) {
  /** @type {Folder} */
  let folder;
  const [path, shifts, maps] = [el("p", { class: "aside" }), el("div"), el("div")];

  async function refresh() {
    const before = contentOf(folder);
    folder = await get("folder");
    // A refusal to retrain or to report was about the folder as it then was, and so were the report's remarks.
    const outdated = main.querySelectorAll('.side [role="status"] > :is(.problem, .remarks)');
    if (contentOf(folder) !== before) for (const old of outdated) old.remove();
    fill(path, foreign(folder.path));
    fill(shifts, ...shiftList(folder, refresh));
    fill(maps, ...mapList(folder, refresh));
    models.show(folder);
    return folder;
  }
  const page = { signal, refresh };
  const models = modelCard(page);
  const adding = new JobView("recordings", "Adding", page, arrivalLines);
  const mapping = new JobView("maps", "Reading the map", page, (added) => [mapAdded(added, folder)]);
  const reporting = new JobView("report", "Writing the report", page, reportLines);
  const first = await refresh();
  for (const job of [adding, mapping, models.training, reporting]) job.resume(first);

  document.title = "Shifts · Doorstep";
  const add = button("Add recordings", () => addRecordings(rowsOf(folder), adding), { class: "primary" });
  main.className = "home";
  fill(
    main,
    el("header", {}, el("p", { class: "brand" }, "Doorstep"), el("h1", {}, "Check, retrain, report"), path),
    el(
      "section",
      { class: "card shifts" },
      el("header", {}, el("h2", {}, "Shifts"), add),
      adding.element,
      shifts,
    ),
    el(
      "div",
      { class: "side" },
      el(
        "section",
        { class: "card" },
        el(
          "header",
          {},
          el("h2", {}, "Maps"),
          button("Add a map", () => addMap(mapping)),
        ),
        mapping.element,
        maps,
      ),
      models.element,
      reportCard(reporting),
    ),
  );
}

/** @param {Folder} folder @param {Refresh} refresh */
function shiftList(folder, refresh) {
  const rows = rowsOf(folder);
  const problems = folder.shifts.filter((row) => "problem" in row).map((row) => unreadable(row, refresh));
  const rest = [
    ...folder.strays.map((why) => el("p", { class: "aside" }, "Not a shift, and left alone: ", foreign(why))),
    removedList(
      folder.removed.filter((name) => !isMap(name)),
      refresh,
    ),
  ];
  if (rows.length === 0) {
    const advice = "No shifts yet. Add the files that testers sent you, and a map of their city.";
    return [...problems, el("p", { class: "empty" }, advice), ...rest];
  }
  const checked = rows.filter((row) => row.about.checked).length;
  const headings = ["Shift", "Courier", "Platform", "Progress", "Files"].map((name) => el("th", {}, name));
  return [
    el("p", { class: "aside" }, `${checked} of ${count(rows.length, "shift")} checked`),
    ...problems,
    el(
      "table",
      {},
      el("thead", {}, el("tr", {}, ...headings)),
      el("tbody", {}, ...rows.map((row) => shiftRow(row, refresh))),
    ),
    ...rest,
  ];
}

/** @param {Unreadable} file @param {Refresh} refresh */
function unreadable({ name, problem }, refresh) {
  return el(
    "p",
    { class: "problem" },
    el("b", {}, "Cannot be read: "),
    foreign(problem),
    " ",
    removeButton(name, refresh),
  );
}

/** @param {Row} row @param {Refresh} refresh */
function shiftRow({ name, about, has_map }, refresh) {
  const when = `${day(about)}, ${minute(about, about.span.start)}`;
  const remarks = [lengthOf(about.span), ...doubtsAbout(about), !has_map && "no map"].filter(Boolean);
  const bar = el("progress", {
    value: about.answered,
    max: about.answered + about.left,
    "aria-hidden": "true",
  });
  const progress = about.left > 0 ? `${count(about.left, "stop")} to look at` : "Ready to mark as checked";
  return el(
    "tr",
    {},
    el(
      "td",
      {},
      el("a", { href: addressOf(name) }, when),
      el("small", {}, foreign(name), ` · ${remarks.join(" · ")}`),
    ),
    el("td", {}, foreign(about.courier ?? "none")),
    el("td", {}, foreign(about.platform ?? "none")),
    about.checked ? el("td", { class: "done" }, "✓ Checked") : el("td", {}, progress, bar),
    el("td", {}, removeButton(name, refresh)),
  );
}

/** @param {{file: string}} added @param {Folder} folder */
function mapAdded({ file }, folder) {
  const older = file.replace(/-\d+\.map$/, ".map");
  const twin = older !== file && folder.maps.some((map) => map.file === older);
  const advice = twin && [" It is kept beside ", foreign(older), ": remove the one that you do not want."];
  return el("p", { class: twin ? "caution" : "good" }, "Added ", foreign(file), ".", ...(advice || []));
}

/** @param {Folder} folder @param {Refresh} refresh */
function mapList(folder, refresh) {
  const unmapped = rowsOf(folder).filter((row) => !row.has_map).length;
  const why = "With one, you see streets and restaurants, and the model guesses better.";
  return [
    ...folder.maps.map((map) =>
      el(
        "p",
        { class: "entry" },
        el(
          "span",
          {},
          el("b", {}, foreign(map.file.replace(/\.map$/i, ""))),
          `, ${count(map.food, "food place")}`,
        ),
        removeButton(map.file, refresh),
      ),
    ),
    ...folder.damaged.filter(({ name }) => isMap(name)).map((file) => unreadable(file, refresh)),
    unmapped > 0
      ? el("p", { class: "aside" }, `No map covers ${count(unmapped, "shift")}. ${why}`)
      : folder.maps.length === 0 && el("p", { class: "aside" }, `No map yet. ${why}`),
    removedList(folder.removed.filter(isMap), refresh),
  ];
}

/** @param {{file: string, remarks: string[]}} report */
function reportLines({ file, remarks }) {
  return [
    el("p", {}, tab("report", "Open the report"), `. It is also in the folder, as ${file}.`),
    el("div", { class: "remarks" }, ...remarks.map((line) => el("p", { class: "aside" }, foreign(line)))),
  ];
}

/** @param {JobView<{file: string, remarks: string[]}>} job */
function reportCard(job) {
  return el(
    "section",
    { class: "card" },
    el(
      "header",
      {},
      el("h2", {}, "Report"),
      button("Write the report", () => job.press()),
    ),
    el(
      "p",
      { class: "aside" },
      "One page to print: how long couriers wait. It names no courier and no place.",
    ),
    job.element,
  );
}
