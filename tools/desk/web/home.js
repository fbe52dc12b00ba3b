// The first page: the folder's shifts and how far each is, its maps, its models and the report.

import { addMap, addRecordings, arrivalLines } from "./add.js";
import { addressOf, auditCard } from "./audit.js";
import { evidenceCard, reportCard } from "./case.js";
import { day, lengthOf, minute } from "./clock.js";
import { button, el, fill, foreign } from "./dom.js";
import { JobView, readFolder } from "./jobs.js";
import { languageSwitch } from "./languages.js";
import { modelCard } from "./models.js";
import { patternsCard } from "./patterns.js";
import { recordsCard } from "./records.js";
import { isMap, removeButton, removedList } from "./removals.js";
import { rich, say, t } from "./say.js";
import { doubtsAbout } from "./words.js";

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
    folder = await readFolder(main.querySelector(".waiting"));
    // A refusal to retrain or to report was about the folder as it then was, and so were the report's remarks.
    const outdated = main.querySelectorAll('.side [role="status"] > :is(.problem, .remarks)');
    if (contentOf(folder) !== before) for (const old of outdated) old.remove();
    fill(path, foreign(folder.path));
    fill(shifts, ...shiftList(folder, refresh));
    fill(maps, ...mapList(folder, refresh));
    models.show(folder);
    evidence.show(folder);
    // These may have to add up the whole folder, which the list of shifts need not wait for.
    records.show(rowsOf(folder));
    audit.show();
    return folder;
  }
  const page = { signal, refresh };
  const models = modelCard(page);
  const adding = new JobView("recordings", t("desk_adding"), page, arrivalLines);
  const mapping = new JobView("maps", t("desk_reading_map"), page, (added) => [mapAdded(added, folder)]);
  const [records, audit, report, evidence] = [
    recordsCard(page),
    auditCard(page),
    reportCard(page),
    evidenceCard(page),
  ];
  const first = await refresh();
  for (const job of [adding, mapping, models.training, records.job, report.job, ...evidence.jobs])
    job.resume(first);

  document.title = `${t("shifts_heading")} · Doorstep`;
  const add = button(t("desk_add_recordings"), () => addRecordings(rowsOf(folder), adding), {
    class: "primary",
  });
  main.className = "home";
  fill(
    main,
    el(
      "header",
      {},
      el("p", { class: "brand" }, "Doorstep"),
      el("h1", {}, t("desk_title")),
      path,
      languageSwitch(),
    ),
    el(
      "section",
      { class: "card shifts" },
      el("header", {}, el("h2", {}, t("shifts_heading")), add),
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
          el("h2", {}, t("desk_maps")),
          button(t("desk_add_map"), () => addMap(mapping)),
        ),
        mapping.element,
        maps,
      ),
      records.element,
      audit.element,
      report.element,
      patternsCard(),
      evidence.element,
      models.element,
    ),
  );
}

/** @param {Folder} folder @param {Refresh} refresh */
function shiftList(folder, refresh) {
  const rows = rowsOf(folder);
  const problems = folder.shifts.filter((row) => "problem" in row).map((row) => unreadable(row, refresh));
  const rest = [
    ...folder.strays.map((why) =>
      el("p", { class: "aside" }, ...rich("desk_stray", { why: foreign(say(why)) })),
    ),
    removedList(
      folder.removed.filter((name) => !isMap(name)),
      refresh,
    ),
  ];
  if (rows.length === 0) {
    const advice = t("desk_no_shifts");
    return [...problems, el("p", { class: "empty" }, advice), ...rest];
  }
  const checked = rows.filter((row) => row.about.checked).length;
  const headings = [t("column_shift"), t("courier"), t("platform"), t("desk_progress"), t("desk_files")].map(
    (name) => el("th", {}, name),
  );
  return [
    el("p", { class: "aside" }, t("desk_checked_count", { checked, all: rows.length })),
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
    el("b", {}, t("cannot_be_read")),
    " ",
    foreign(say(problem)),
    " ",
    removeButton(name, refresh),
  );
}

/** @param {Row} row @param {Refresh} refresh */
function shiftRow({ name, about, has_map }, refresh) {
  const when = `${day(about)}, ${minute(about, about.span.start)}`;
  const remarks = [lengthOf(about.span), ...doubtsAbout(about), !has_map && t("remark_no_map")].filter(
    Boolean,
  );
  const bar = el("progress", {
    value: about.answered,
    max: about.answered + about.left,
    "aria-hidden": "true",
  });
  const progress = about.left > 0 ? t("desk_stops_open", { count: about.left }) : t("desk_ready");
  return el(
    "tr",
    {},
    el(
      "td",
      {},
      el("a", { href: addressOf(name) }, when),
      el("small", {}, foreign(name), ` · ${remarks.join(" · ")}`),
    ),
    el("td", {}, foreign(about.courier ?? t("desk_none"))),
    el("td", {}, foreign(about.platform ?? t("desk_none"))),
    about.checked
      ? el(
          "td",
          { class: "done" },
          t(about.is_checked_by_record ? "state_checked_by_record" : "state_checked"),
        )
      : el("td", {}, progress, bar),
    el("td", {}, removeButton(name, refresh)),
  );
}

/** @param {{file: string}} added @param {Folder} folder */
function mapAdded({ file }, folder) {
  const older = file.replace(/-\d+\.map$/, ".map");
  const twin = older !== file && folder.maps.some((map) => map.file === older);
  const advice = twin && [" ", ...rich("desk_map_twin", { other: foreign(older) })];
  return el(
    "p",
    { class: twin ? "caution" : "good" },
    ...rich("desk_added", { file: foreign(file) }),
    ...(advice || []),
  );
}

/** @param {Folder} folder @param {Refresh} refresh */
function mapList(folder, refresh) {
  const unmapped = rowsOf(folder).filter((row) => !row.has_map).length;
  const why = t("desk_why_a_map");
  return [
    ...folder.maps.map((map) =>
      el(
        "p",
        { class: "entry" },
        el(
          "span",
          {},
          el("b", {}, foreign(map.file.replace(/\.map$/i, ""))),
          `, ${t("desk_food_places", { count: map.food })}`,
        ),
        removeButton(map.file, refresh),
      ),
    ),
    ...folder.damaged.filter(({ name }) => isMap(name)).map((file) => unreadable(file, refresh)),
    unmapped > 0
      ? el("p", { class: "aside" }, `${t("desk_unmapped", { count: unmapped })} ${why}`)
      : folder.maps.length === 0 && el("p", { class: "aside" }, `${t("desk_no_map_yet")} ${why}`),
    removedList(folder.removed.filter(isMap), refresh),
  ];
}
