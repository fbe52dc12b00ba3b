// The forms of a shift: the platform's times, who rode for whom, and a merge that needs a second thought.

import { button, dialog, el, field } from "./dom.js";
import { say, t } from "./say.js";

/** What was last typed for each shift and not taken. @type {Map<string, string>} */
const drafts = new Map();

/** @param {Shift} shift @param {(times: FormData) => Promise<void>} submit @param {() => void} remove */
export function askForTimes(shift, submit, remove) {
  const attributes = { name: "typed", rows: 8, placeholder: "18:04 18:21\n18:33 18:52", spellcheck: "false" };
  const text = el("textarea", attributes, drafts.get(shift.name) ?? say(shift.platform_text));
  const file = el("input", { type: "file", name: "file", accept: ".csv,.tsv,.txt,.xlsx" });
  const known = shift.typed_times;
  text.addEventListener("input", () => drafts.set(shift.name, text.value));
  // A file takes the place of the stored times, but never of what someone has typed.
  file.addEventListener("change", () => {
    if (!drafts.has(shift.name)) text.value = file.value ? "" : say(shift.platform_text);
  });
  const clear = button(t("times_remove"), () => {
    drafts.delete(shift.name);
    box.close();
    remove();
  });
  const fields = [
    field(t("times_typed"), text, t("times_typed_help", { zone: shift.about.zone })),
    field(t("times_file"), file, t("times_file_help")),
    known > 0 && el("p", {}, t("times_replace", { count: known }), " ", clear),
  ];
  const box = dialog(t("times_title"), fields, t("times_line_up"), async () => {
    await submit(new FormData(text.form ?? undefined));
    drafts.delete(shift.name);
  });
}

/** How the platform's times have lined up. @param {Shift} shift */
export function fitInWords(shift) {
  const { platform_times: times, platform_offset_h: hours, times_left_out: leftOut } = shift;
  const fitting = times.filter(({ label, stop }) => shift.stops[stop ?? -1]?.label === label).length;
  const sentences = [
    t("times_fitting", { fitting, all: times.length }),
    leftOut && t("times_outside", { count: leftOut }),
    hours && t(hours > 0 ? "times_fit_earlier" : "times_fit_later", { hours: Math.abs(hours) }),
    fitting < times.length && t("times_others_on_top"),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** Only what was changed here is sent, so another tab's change to another field stays.
 * @param {About} about @param {(details: (string | null)[]) => Promise<void>} submit */
export function askForDetails(about, submit) {
  const courier = el("input", { value: about.courier, maxlength: 100, required: true, pattern: ".*\\S.*" });
  const platform = el("input", { value: about.platform, maxlength: 100 });
  const vehicle = el("input", { value: about.vehicle, maxlength: 100 });
  const fields = [
    field(t("desk_pseudonym"), courier, t("desk_not_a_real_name")),
    field(t("platform"), platform),
    field(t("vehicle"), vehicle),
  ];
  const changed = (/** @type {HTMLInputElement} */ input) =>
    input.value === input.defaultValue ? null : input.value;
  dialog(t("details_title"), fields, t("save"), () => submit([courier, platform, vehicle].map(changed)));
}

/** @param {string} reason @param {() => Promise<void>} merge */
export function askToMerge(reason, merge) {
  const question = el("p", {}, t("merge_question", { reason }));
  dialog(t("merge_title"), [question], t("merge_anyway"), merge).querySelectorAll("button")[1]?.focus();
}
