// The first page: the folder's shifts and how far each is, its maps, its models and the report.

import { addMap, addRecordings } from "./add.js";
import { get, job, post } from "./api.js";
import { day, lengthOf, minute } from "./clock.js";
import { button, dialog, el, fill, foreign, problem, tab } from "./dom.js";
import { modelCard } from "./models.js";
import { count } from "./words.js";

/** @param {string} name */
export function addressOf(name) {
  return `#${new URLSearchParams({ shift: name })}`;
}

/** The readable shifts, oldest first. @param {Folder} folder */
export function rowsOf(folder) {
  const rows = folder.shifts.filter((row) => "about" in row);
  return rows.sort((a, b) => a.about.span.start - b.about.span.start);
}

/** @param {HTMLElement} main */
export async function showHome(main) {
  /** @type {Folder} */
  let folder;
  const [path, shifts, maps] = [el("p", { class: "aside" }), el("div"), el("div")];
  const added = el("div", { role: "status" });

  async function refresh() {
    folder = await get("folder");
    // A refusal to retrain or to report was about the folder as it then was.
    for (const refusal of main.querySelectorAll(".side .problem")) refusal.remove();
    fill(path, foreign(folder.path));
    fill(shifts, ...shiftList(folder, refresh));
    fill(maps, ...mapList(folder));
    models.show(folder);
  }
  const models = modelCard(refresh);
  await refresh();

  document.title = "Shifts · Doorstep";
  const add = button("Add recordings", () => addRecordings(rowsOf(folder), added, refresh), {
    class: "primary",
  });
  main.className = "home";
  fill(
    main,
    el("header", {}, el("p", { class: "brand" }, "Doorstep"), el("h1", {}, "Check, retrain, report"), path),
    el("section", { class: "card shifts" }, el("header", {}, el("h2", {}, "Shifts"), add), added, shifts),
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
          button("Add a map", () => addMap(refresh)),
        ),
        maps,
      ),
      models.element,
      reportCard(),
    ),
  );
}

/** @param {Folder} folder @param {() => Promise<void>} refresh */
function shiftList(folder, refresh) {
  const rows = rowsOf(folder);
  const unreadable = folder.shifts.filter((row) => "problem" in row);
  const problems = unreadable.map((row) =>
    el(
      "p",
      { class: "problem" },
      el("b", {}, "Cannot be read: "),
      foreign(row.problem),
      " ",
      removal(row.name, refresh),
    ),
  );
  if (rows.length === 0) {
    const advice = "No shifts yet. Add the files that testers sent you, and a map of their city.";
    return [...problems, el("p", { class: "empty" }, advice)];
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
  ];
}

/** @param {string} name @param {() => Promise<void>} refresh */
function removal(name, refresh) {
  const warning = el(
    "p",
    {},
    "This deletes ",
    el("b", {}, foreign(name)),
    " and its labels from the folder. It cannot be undone.",
  );
  const remove = () => post(`shifts/${encodeURIComponent(name)}/remove`).then(refresh);
  return button("Remove", () => {
    // A stray Enter must not delete anything.
    dialog("Remove a shift", [warning], "Delete for good", remove).querySelectorAll("button")[1]?.focus();
  });
}

/** @param {Row} row @param {() => Promise<void>} refresh */
function shiftRow({ name, about, has_map }, refresh) {
  const when = `${day(about)}, ${minute(about, about.span.start)}`;
  const remarks = [
    lengthOf(about.span),
    about.simulated && "simulated",
    about.mock && "mock positions: not counted",
    about.doubted && "may not be delivery work: not counted until checked",
    !has_map && "no map",
  ].filter(Boolean);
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
    el("td", {}, removal(name, refresh)),
  );
}

/** @param {Folder} folder */
function mapList(folder) {
  const unmapped = rowsOf(folder).filter((row) => !row.has_map).length;
  const why = "With one, you see streets and restaurants, and the model guesses better.";
  return [
    ...folder.maps.map((map) =>
      el("p", {}, el("b", {}, foreign(map.name)), `, ${count(map.food, "food place")}`),
    ),
    unmapped > 0
      ? el("p", { class: "aside" }, `No map covers ${count(unmapped, "shift")}. ${why}`)
      : folder.maps.length === 0 && el("p", { class: "aside" }, `No map yet. ${why}`),
  ];
}

function reportCard() {
  const status = el("div", { role: "status" });
  async function write() {
    const bar = el("progress", { "aria-label": "Writing the report" });
    fill(status, bar);
    try {
      /** @type {{file: string, left_out: string[]}} */
      const { file, left_out } = await job("report", bar);
      const omissions = left_out.map((line) => el("p", { class: "aside" }, "Left out: ", foreign(line)));
      fill(
        status,
        el("p", {}, tab("report", "Open the report"), `. It is also in the folder, as ${file}.`),
        ...omissions,
      );
    } catch (error) {
      fill(status, problem(error));
    }
  }
  return el(
    "section",
    { class: "card" },
    el("header", {}, el("h2", {}, "Report"), button("Write the report", write)),
    el(
      "p",
      { class: "aside" },
      "One page to print: how long couriers wait. It names no courier and no place.",
    ),
    status,
  );
}
