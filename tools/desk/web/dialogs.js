// The forms of a shift: the platform's times, who rode for whom, and a merge that needs a second thought.

import { button, dialog, el, field } from "./dom.js";
import { count } from "./words.js";

/** What was last typed for each shift and not taken. @type {Map<string, string>} */
const drafts = new Map();

/** @param {Shift} shift @param {(times: FormData) => Promise<void>} submit @param {() => void} remove */
export function askForTimes(shift, submit, remove) {
  const attributes = { name: "typed", rows: 8, placeholder: "18:04 18:21\n18:33 18:52", spellcheck: "false" };
  const text = el("textarea", attributes, drafts.get(shift.name) ?? shift.platform_text);
  const file = el("input", { type: "file", name: "file", accept: ".csv,.tsv,.txt,.xlsx" });
  const known = shift.platform_times.length;
  text.addEventListener("input", () => drafts.set(shift.name, text.value));
  // A file takes the place of the stored times, but never of what someone has typed.
  file.addEventListener("change", () => {
    if (!drafts.has(shift.name)) text.value = file.value ? "" : shift.platform_text;
  });
  const clear = button("Remove them", () => {
    drafts.delete(shift.name);
    box.close();
    remove();
  });
  const fields = [
    field(
      "Type or paste the times",
      text,
      `One order a line: its pickup, then its delivery, on the clock of ${shift.about.zone}.`,
    ),
    field(
      "Or choose a CSV file or an Excel workbook",
      file,
      "It may hold other days too, if it has a column of dates. What is typed above counts as well.",
    ),
    known > 0 && el("p", {}, `These replace the ${count(known, "time")} that the shift has. `, clear),
  ];
  const box = dialog("Times from the platform’s app", fields, "Line them up", async () => {
    await submit(new FormData(text.form ?? undefined));
    drafts.delete(shift.name);
  });
}

/** How the platform's times have lined up. @param {Shift} shift */
export function fitInWords(shift) {
  const { platform_times: times, platform_offset_h: hours, times_left_out: leftOut } = shift;
  const fitting = times.filter(({ label, stop }) => shift.stops[stop ?? -1]?.label === label).length;
  const sentences = [
    `${fitting} of the platform’s ${count(times.length, "time")} fit their stops.`,
    leftOut && `Left out, as they lie outside the shift: ${leftOut}.`,
    hours &&
      `Most would fit ${count(Math.abs(hours), "hour")} ${hours > 0 ? "earlier" : "later"}: is the time zone right?`,
    fitting < times.length && "The others are at the top of the list.",
  ];
  return sentences.filter(Boolean).join(" ");
}

/** Only what was changed here is sent, so another tab's change to the other field stays.
 * @param {About} about @param {(courier: string | null, platform: string | null) => Promise<void>} submit */
export function askForDetails(about, submit) {
  const courier = el("input", { value: about.courier, maxlength: 100, required: true, pattern: ".*\\S.*" });
  const platform = el("input", { value: about.platform, maxlength: 100 });
  const fields = [field("Courier’s pseudonym", courier, "Not a real name."), field("Platform", platform)];
  const changed = (/** @type {HTMLInputElement} */ input) =>
    input.value === input.defaultValue ? null : input.value;
  dialog("Courier and platform", fields, "Save", () => submit(changed(courier), changed(platform)));
}

/** @param {string} reason @param {() => Promise<void>} merge */
export function askToMerge(reason, merge) {
  const question = el("p", {}, `The two stops are far apart: ${reason}.`);
  dialog("Merge across a ride?", [question], "Merge anyway", merge).querySelectorAll("button")[1]?.focus();
}
