// The page of one shift. It lays out the parts, and says what each button does.

import { get } from "./api.js";
import { day, length, minute, second } from "./clock.js";
import { askForDetails, askForTimes, fitInWords } from "./dialogs.js";
import { button, el, fill, foreign, problem } from "./dom.js";
import { shiftMap } from "./map.js";
import { stopDetails } from "./panel.js";
import { Session, wire } from "./session.js";
import { misfits, stopList } from "./stops.js";
import { timeline } from "./timeline.js";
import { Tools } from "./tools.js";
import { count, GAIT, LABEL, LABELS, letter } from "./words.js";

/** How far each key moves the cursor, in seconds. With Shift it is ten times that. @type {Record<string, number>} */
const CURSOR_KEYS = { ArrowLeft: -1, ArrowRight: 1, ",": -60, ".": 60 };

/** @param {HTMLElement} main @param {string} name @param {AbortSignal} signal */
export async function showShift(main, name, signal) {
  /** @type {Shift} */
  const first = await get(`shifts/${encodeURIComponent(name)}`);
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
    fill(status, el("p", { class: "good" }, el("b", {}, "Saved. "), words));
  }

  /** Runs one change at a time, and says how it went. @param {() => Promise<string>} work */
  async function change(work) {
    if (main.ariaBusy === "true") return;
    main.ariaBusy = "true";
    try {
      const wasChecked = session.shift.about.checked;
      saved(await work(), wasChecked);
    } catch (error) {
      fill(status, problem(error));
    }
    main.ariaBusy = "false";
  }

  /** @param {unknown} content @param {string} done @param {number} [then] */
  const edit = (content, done, then) => change(() => session.send("", content, then).then(() => done));
  /** @param {(span: Span) => unknown} action */
  const withStop = (action) => () => session.stop && action(session.stop.span);
  const iso = () => new Date(session.cursor).toISOString();

  /** @param {Label} label */
  async function labelAndMoveOn(label) {
    const { stop, selected, shift: before } = session;
    if (!stop || selected === null) {
      await session.send("", { add: [iso(), label] });
      return `Added a stop as ${LABEL[label]}.`;
    }
    await session.send("", { label: [wire(stop.span), label] });
    const { stops, about } = session.shift;
    const changed = stops.filter(
      (other, number) => number !== selected && other.label !== before.stops[number]?.label,
    );
    if (before.queue.includes(selected)) session.selectOpen();
    else session.select(selected + 1);
    const rules = changed.length > 0 ? ` The rules then changed ${count(changed.length, "other stop")}.` : "";
    return `${minute(about, stop.span.start)} is ${LABEL[label]}.${rules}`;
  }

  /** @param {Identity} restaurant */
  function choose(restaurant) {
    const done = "It also helps to name this courier’s later pickups here.";
    withStop((span) => edit({ name: [wire(span), restaurant] }, done, span.start + 1))();
  }

  /** @param {Span} to */
  function move(to) {
    withStop((span) => edit({ move: [wire(span), wire(to)] }, "Moved the edge.", (to.start + to.end) / 2))();
  }

  /** Goes to the slowest moment around one of the platform's minutes. @param {number} time */
  function search(time) {
    const near = scene.legs.filter(([start, end]) => end > time - 30000 && start < time + 90000);
    session.goTo(near.sort((a, b) => a[2] - b[2])[0]?.[0] ?? time + 30000);
  }

  function enterTimes() {
    const submit = async (/** @type {Blob} */ times) => {
      const wasChecked = session.shift.about.checked;
      await session.send("/times", times);
      session.selectOpen();
      saved(fitInWords(session.shift), wasChecked);
    };
    askForTimes(session.shift, submit, () => edit({ platform_times: [] }, "Removed the platform’s times."));
  }

  const map = shiftMap(scene, (number) => session.select(number));
  const whole = timeline(scene, "The whole shift", (time, slack) => session.goTo(time, slack));
  const closeUp = timeline(scene, "The time around the selected stop", (time) => session.point(time), move);
  const list = stopList(
    (number) => session.select(number),
    search,
    (span) => edit({ end_break: wire(span) }, "That time counts again."),
  );
  const tools = new Tools(signal, (event) => {
    const seconds = CURSOR_KEYS[event.key];
    if (seconds) session.point(session.cursor + 1000 * seconds * (event.shiftKey ? 10 : 1));
    else if (event.key === "Escape") session.goTo(session.cursor);
    else if (event.key.toUpperCase() === "W") map.toggleWhole();
    else return false;
    return true;
  });
  const check = tools.add("D", "Mark as checked", () =>
    session.shift.about.checked ? edit("reopen", "") : edit("check", "The shift is checked."),
  );

  /** @param {boolean} isNewPlace */
  function show(isNewPlace) {
    const { shift, cursor, stop } = session;
    const { about } = shift;
    const leg = scene.legs.find(([start, end]) => start <= cursor && cursor <= end);
    fill(
      readout,
      el("b", {}, `Cursor ${second(about, cursor)}`),
      leg ? ` · ${GAIT[leg[3]]}, ${Math.round(3.6 * leg[2])} km/h` : " · no GPS",
    );
    map.show(session, isNewPlace);
    whole.show(session, about.span);
    closeUp.show(session, session.stretch);
    tools.allow("FTSMB", Boolean(stop));
    if (!isNewPlace) return;
    fill(heading, ...headingOf(shift));
    fill(totals, ...totalsOf(shift));
    fill(details, ...stopDetails(session, choose));
    list.show(session);
    tools.allow("U", shift.can_undo);
    tools.allow("N", shift.queue.length > 0);
    check.firstChild?.replaceWith(el("span", {}, about.checked ? "Reopen" : "Mark as checked"));
    check.classList.toggle("primary", !about.checked && shift.queue.length === 0);
  }

  const rename = () =>
    askForDetails(session.shift.about, (courier, platform) =>
      session.send("", { details: [courier, platform] }),
    );
  document.title = `${day(first.about)} · Doorstep`;
  main.className = "shift";
  fill(
    main,
    el(
      "header",
      {},
      el("a", { href: "#" }, "← All shifts"),
      heading,
      el(
        "div",
        { class: "row" },
        button("Courier", rename),
        tools.add("P", "Platform’s times", enterTimes),
        tools.add("U", "Undo", () => change(() => session.undo().then(() => "Undone."))),
        check,
      ),
    ),
    el("section", { class: "card whole", "aria-label": "The whole shift" }, whole.element, totals),
    el(
      "section",
      { class: "card panel", "aria-label": "Selected stop" },
      el(
        "div",
        { class: "row labels" },
        ...LABELS.map((label) =>
          tools.add(letter(label), LABEL[label], () => change(() => labelAndMoveOn(label)), label),
        ),
      ),
      details,
      el(
        "div",
        { class: "row steps" },
        tools.add("K", "Earlier", () => session.step(-1)),
        tools.add("J", "Later", () => session.step(1)),
        tools.add("N", "Skip", () => session.skip()),
      ),
    ),
    map.element,
    el(
      "section",
      { class: "card editor", "aria-label": "Times of the selected stop" },
      el(
        "div",
        { class: "row" },
        readout,
        el("small", {}, "Click, or press ← →, to move it. Drag a grip to move an edge."),
      ),
      closeUp.element,
      el(
        "div",
        { class: "row" },
        tools.add(
          "F",
          "Start here",
          withStop((span) => move({ ...span, start: session.cursor })),
        ),
        tools.add(
          "T",
          "End here",
          withStop((span) => move({ ...span, end: session.cursor })),
        ),
        tools.add(
          "S",
          "Split here",
          withStop((span) =>
            edit({ split: [wire(span), iso()] }, "Split it in two. Label both.", span.start + 1),
          ),
        ),
        tools.add("A", "Add here", () =>
          edit({ add: [iso(), null] }, "Added a stop. Move its edges, and label it.", session.cursor),
        ),
        tools.add(
          "M",
          "Merge with next",
          withStop((span) => edit({ merge: wire(span) }, "Merged it with the next stop.")),
        ),
        tools.add(
          "B",
          "Break",
          withStop((span) =>
            edit({ break: wire(span) }, "That stop is a break: neither working nor waiting."),
          ),
        ),
      ),
    ),
    list.element,
    status,
  );
  fill(
    status,
    el(
      "p",
      { class: "aside" },
      foreign(
        first.notes.join(" ") ||
          "Press R, C or O to label the stop and move on. Every change is saved at once.",
      ),
    ),
  );
  session.goTo(first.about.span.start);
  session.select(first.queue[0] ?? 0);
}

/** @param {Shift} shift @param {boolean} wasChecked */
function nextStep(shift, wasChecked) {
  if (shift.about.checked) return "";
  if (wasChecked) return "The shift is open again, and is not learned from.";
  if (shift.queue.length > 0) return "";
  return misfits(shift).length > 0
    ? "Look at what does not fit, and then mark the shift as checked."
    : "Nothing is left to look at: mark the shift as checked.";
}

/** @param {Shift} shift */
function headingOf({ about, queue }) {
  const hours = `${minute(about, about.span.start)} to ${minute(about, about.span.end)}`;
  const who = [
    about.courier ?? "no pseudonym",
    about.platform,
    about.simulated && "simulated",
    about.mock && "mock positions: not counted",
    about.doubted && "may not be delivery work: not counted until checked",
    about.zone,
  ];
  const state = about.checked ? "✓ Checked" : queue.length > 0 ? `${queue.length} to look at` : "Ready";
  return [
    el(
      "h1",
      {},
      `${day(about)}, ${hours} `,
      el("span", { class: about.checked ? "state done" : "state" }, state),
    ),
    el(
      "p",
      { class: "aside" },
      ...who.flatMap((text, number) => (text ? [number > 0 && " · ", foreign(text)] : [])),
    ),
  ];
}

/** @param {Shift} shift */
function totalsOf({ totals, deliveries, presses, platform_times, model }) {
  const parts = [
    ["Working", length(totals.working_s)],
    ["Waiting at restaurants", length(totals.at_restaurant_s)],
    ["Waiting between orders", length(totals.idle_s)],
    ["Unknown", length(totals.unknown_s)],
    ["Deliveries", String(deliveries)],
  ];
  const key = [
    presses.length > 0 && "▼ tester’s press",
    platform_times.length > 0 && "◆ platform’s time",
    `model ${model}`,
  ];
  return [
    ...parts.map(([name, value]) => el("span", {}, `${name} `, el("b", {}, value))),
    el("small", {}, key.filter(Boolean).join(" · ")),
  ];
}
