// The page of one shift. It lays out the parts, and says what each button does.

import { Actions } from "./actions.js";
import { get, NeedsConsent } from "./api.js";
import { addressOf } from "./audit.js";
import { day, minute, second } from "./clock.js";
import { askForDetails, askForTimes, askToMerge, fitInWords } from "./dialogs.js";
import { button, el, fill, foreign, problem } from "./dom.js";
import { headingOf, totalsOf } from "./heading.js";
import { languageSwitch } from "./languages.js";
import { shiftMap } from "./map.js";
import { stopDetails } from "./panel.js";
import { say, t } from "./say.js";
import { load, Session, wire } from "./session.js";
import { misfits, stopList } from "./stops.js";
import { timeline } from "./timeline.js";
import { Tools } from "./tools.js";
import { LABELS, LETTER, nameOf } from "./words.js";

/** How far each key moves the cursor, in seconds. @type {Record<string, number>} */
const CURSOR_KEYS = { ArrowLeft: -1, ArrowRight: 1, ",": -60, ".": 60 };

/** @param {HTMLElement} main @param {string} name @param {AbortSignal} signal */
export async function showShift(main, name, signal) {
  const first = await load(name);
  /** @type {Scene} */
  const scene = await get(`shifts/${encodeURIComponent(name)}/scene`);
  if (signal.aborted) return;
  const session = new Session(first, show);
  const status = el("div", { class: "status", role: "status" });
  const [heading, totals, readout] = [
    el("div", { class: "heading" }),
    el("p", { class: "totals" }),
    el("p", { class: "readout" }),
  ];
  const details = el("div", { class: "details", "aria-live": "polite" });

  /** @param {string} done @param {boolean} wasChecked */
  function saved(done, wasChecked) {
    const words = [done, nextStep(session.shift, wasChecked)].join(" ");
    fill(status, el("p", { class: "good" }, el("b", {}, t("saved"), " "), words));
  }

  const actions = new Actions(main, (error, dropped) => {
    const lost = dropped > 0 && ` ${t("desk_dropped", { count: dropped })}`;
    fill(status, problem(error)).firstElementChild?.append(lost || "");
  });
  /** Makes an action wait for any save that is under way.
   * @template {unknown[]} A @param {(...given: A) => unknown} action @returns {(...given: A) => unknown} */
  const inTurn =
    (action) =>
    (...given) =>
      actions.add(() => action(...given));

  /** Saves a change, and says how it went. @param {() => Promise<string>} work */
  async function change(work) {
    const wasChecked = session.shift.about.checked;
    saved(await work(), wasChecked);
  }

  /** @param {string} what */
  const atThisStop = (what) =>
    t("name_and_detail", {
      name: minute(session.shift.about, session.stop?.span.start ?? session.cursor),
      detail: what,
    });
  /** @param {unknown} content @param {string} done @param {string} advice @param {number} [then] */
  const edit = (content, done, advice = "", then) =>
    change(() => session.send("", content, atThisStop(done), then).then(() => `${done}. ${advice}`));
  /** @param {unknown} content @param {string} done */
  const editShift = (content, done) => change(() => session.send("", content, done).then(() => `${done}.`));
  /** @param {(span: Span) => unknown} action */
  const withStop = (action) => () => session.stop && action(session.stop.span);
  const iso = () => new Date(session.cursor).toISOString();

  /** @param {Label} label */
  async function labelAndMoveOn(label) {
    const { stop, selected, shift: before } = session;
    if (!stop || selected === null) {
      await session.send("", { add: [iso(), label] }, atThisStop(t("did_add_as", { label: nameOf(label) })));
      return `${t("did_add_as", { label: nameOf(label) })}.`;
    }
    await session.send(
      "",
      { label: [wire(stop.span), label] },
      atThisStop(t("did_label", { label: nameOf(label) })),
    );
    const { stops, about } = session.shift;
    const changed = stops.filter(
      (other, number) => number !== selected && other.label !== before.stops[number]?.label,
    );
    if (before.queue.includes(selected)) session.selectOpen();
    else session.select(selected + 1);
    const rules = changed.length > 0 ? ` ${t("did_change_others", { count: changed.length })}` : "";
    return t("did_label_at", { time: minute(about, stop.span.start), label: nameOf(label) }) + rules;
  }

  /** @param {Identity} restaurant */
  function choose(restaurant) {
    const advice = t("advice_named");
    return withStop((span) =>
      edit({ name: [wire(span), restaurant] }, t("did_choose"), advice, span.start + 1),
    )();
  }

  /** @param {Span} from @param {Span} to */
  function move(from, to) {
    return edit({ move: [wire(from), wire(to)] }, t("did_move"), "", (to.start + to.end) / 2);
  }

  /** @param {Span} span */
  async function merge(span) {
    const done = t("did_merge");
    await edit({ merge: wire(span) }, done).catch((error) => {
      if (!(error instanceof NeedsConsent)) throw error;
      askToMerge(error.message, () => edit({ merge_across: wire(span) }, done));
    });
  }

  /** @param {"undo" | "redo"} direction */
  const revisit = (direction) =>
    change(async () => t(`did_${direction}`, { what: await session.revisit(direction) }));

  /** Goes to the slowest moment around one of the platform's minutes. @param {number} time */
  function search(time) {
    const near = scene.legs.filter(([start, end]) => end > time - 30000 && start < time + 90000);
    session.goTo(near.sort((a, b) => a[2] - b[2])[0]?.[0] ?? time + 30000);
  }

  function enterTimes() {
    const submit = (/** @type {FormData} */ times) =>
      change(async () => {
        await session.send("/times", times, t("did_enter_times"));
        session.selectOpen();
        return fitInWords(session.shift);
      });
    askForTimes(
      session.shift,
      submit,
      inTurn(() => editShift({ platform_times: [] }, t("did_remove_times"))),
    );
  }

  const select = inTurn((/** @type {number} */ number) => session.select(number));
  const map = shiftMap(scene, select);
  const whole = timeline(
    scene,
    t("timeline_whole"),
    inTurn((time, slack) => session.goTo(time, slack)),
  );
  const closeUp = timeline(
    scene,
    t("timeline_close_up"),
    inTurn((time) => session.point(time)),
    inTurn(move),
  );
  const endBreak = (/** @type {Span} */ span) => {
    session.goTo((span.start + span.end) / 2);
    return edit({ end_break: wire(span) }, t("did_end_break"), t("advice_counts_again"));
  };
  const list = stopList(select, inTurn(search), inTurn(endBreak));
  const tools = new Tools(signal, actions, ({ key, shiftKey }) => {
    // Shift makes an arrow go ten times as far. On some keyboards it is needed to type "." at all.
    const seconds = (CURSOR_KEYS[key] ?? 0) * (shiftKey && key.startsWith("Arrow") ? 10 : 1);
    if (seconds) return () => session.point(session.cursor + 1000 * seconds);
    if (key === "Escape") return () => session.goTo(session.cursor);
    return key.toUpperCase() === "W" ? map.toggleWhole : undefined;
  });
  const toggleCheck = () =>
    session.shift.about.checked ? editShift("reopen", t("did_reopen")) : editShift("check", t("did_check"));
  const check = tools.add("D", t("tool_check"), toggleCheck, "check");
  const undo = tools.add("U", t("undo"), () => revisit("undo"));
  const redo = tools.add("Y", t("tool_redo"), () => revisit("redo"));

  /** @param {boolean} isNewPlace */
  function show(isNewPlace) {
    const { shift, cursor, stop } = session;
    const { about } = shift;
    const leg = scene.legs.find(([start, end]) => start <= cursor && cursor <= end);
    fill(
      readout,
      el("b", {}, t("readout_cursor", { time: second(about, cursor) })),
      " · ",
      leg
        ? t("readout_speed", { gait: t(`gait_${leg[3]}`), speed: Math.round(3.6 * leg[2]) })
        : t("gap_no_fixes"),
    );
    map.show(session, isNewPlace);
    whole.show(session, about.span);
    closeUp.show(session, session.stretch);
    tools.allow("FTSMB", Boolean(stop));
    if (!isNewPlace) return;
    const next = about.checked && shift.next_audited;
    fill(heading, ...headingOf(shift), next && el("a", { href: addressOf(next) }, `${t("audit_next")} →`));
    fill(totals, ...totalsOf(shift));
    fill(details, ...stopDetails(session, inTurn(choose)));
    list.show(session);
    tools.allow("U", Boolean(shift.history.undo));
    tools.allow("Y", Boolean(shift.history.redo));
    [undo.title, redo.title] = [shift.history.undo?.what ?? "", shift.history.redo?.what ?? ""];
    tools.allow("N", shift.queue.length > 0);
    check.firstChild?.replaceWith(el("span", {}, about.checked ? t("tool_reopen") : t("tool_check")));
    check.classList.toggle("primary", !about.checked && shift.queue.length === 0);
  }

  const rename = () =>
    askForDetails(session.shift.about, (details) => editShift({ details }, t("did_rename")));
  document.title = `${day(first.about)} · Doorstep`;
  main.className = "shift";
  fill(
    main,
    el(
      "header",
      {},
      el("a", { href: "#" }, `← ${t("all_shifts")}`),
      heading,
      el(
        "div",
        { class: "row" },
        button(t("courier"), inTurn(rename)),
        tools.add("P", t("tool_times"), enterTimes),
        undo,
        redo,
        check,
        languageSwitch(),
      ),
    ),
    el("section", { class: "card whole", "aria-label": t("timeline_whole") }, whole.element, totals),
    el(
      "section",
      { class: "card panel", "aria-label": t("panel_title") },
      el(
        "div",
        { class: "row labels" },
        ...LABELS.map((label) =>
          tools.add(LETTER[label], nameOf(label), () => change(() => labelAndMoveOn(label)), label),
        ),
      ),
      details,
      el(
        "div",
        { class: "row steps" },
        tools.add("K", t("tool_earlier"), () => session.step(-1)),
        tools.add("J", t("tool_later"), () => session.step(1)),
        tools.add("N", t("tool_skip"), () => session.skip()),
      ),
    ),
    map.element,
    el(
      "section",
      { class: "card editor", "aria-label": t("editor_title") },
      el("div", { class: "row" }, readout, el("small", {}, t("editor_help"))),
      closeUp.element,
      el(
        "div",
        { class: "row" },
        tools.add(
          "F",
          t("tool_start"),
          withStop((span) => move(span, { ...span, start: session.cursor })),
        ),
        tools.add(
          "T",
          t("tool_end"),
          withStop((span) => move(span, { ...span, end: session.cursor })),
        ),
        tools.add(
          "S",
          t("tool_split"),
          withStop((span) =>
            edit({ split: [wire(span), iso()] }, t("did_split"), t("advice_label_both"), span.start + 1),
          ),
        ),
        tools.add("A", t("tool_add"), () =>
          edit({ add: [iso(), null] }, t("did_add"), t("advice_added"), session.cursor),
        ),
        tools.add("M", t("tool_merge"), withStop(merge)),
        tools.add(
          "B",
          t("tool_break"),
          withStop((span) => edit({ break: wire(span) }, t("did_break"), t("advice_break"))),
        ),
      ),
    ),
    list.element,
    status,
  );
  fill(status, el("p", { class: "aside" }, foreign(first.notes.map(say).join(" ") || t("advice_keys"))));
  session.goTo(first.about.span.start);
  session.select(first.queue[0] ?? 0);
}

/** @param {Shift} shift @param {boolean} wasChecked */
function nextStep(shift, wasChecked) {
  if (shift.about.checked) return "";
  if (wasChecked) return t("advice_reopened");
  if (shift.queue.length > 0) return "";
  return misfits(shift).length > 0 ? t("advice_misfits") : t("advice_done");
}
