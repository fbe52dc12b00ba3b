// The forms of a shift: the platform's times, and who rode for whom.

import { button, dialog, el, field } from "./dom.js";
import { count } from "./words.js";

/** @param {Shift} shift @param {(times: Blob) => Promise<void>} submit @param {() => void} remove */
export function askForTimes(shift, submit, remove) {
  const text = el("textarea", { rows: 8, placeholder: "18:04 18:21\n18:33 18:52", spellcheck: "false" });
  const file = el("input", { type: "file", accept: ".csv,.tsv,.txt" });
  const known = shift.platform_times.length;
  const clear = button("Remove them", () => {
    box.close();
    remove();
  });
  const fields = [
    field(
      "Type or paste the times",
      text,
      `One order a line: its pickup, then its delivery, on the clock of ${shift.about.zone}.`,
    ),
    field("Or choose a CSV file", file, "It may hold other days too, if it has a column of dates."),
    known > 0 && el("p", {}, `These replace the ${count(known, "time")} that the shift has. `, clear),
  ];
  const box = dialog("Times from the platform’s app", fields, "Line them up", () =>
    submit(file.files?.[0] ?? new Blob([text.value])),
  );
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

/** @param {About} about @param {(courier: string, platform: string) => Promise<void>} submit */
export function askForDetails(about, submit) {
  const courier = el("input", { value: about.courier, maxlength: 100, required: true });
  const platform = el("input", { value: about.platform, maxlength: 100 });
  const fields = [field("Courier’s pseudonym", courier, "Not a real name."), field("Platform", platform)];
  dialog("Courier and platform", fields, "Save", () => submit(courier.value, platform.value));
}
