// What things are called. A label always shows its letter and its shape, never a colour alone.

import { el } from "./dom.js";
import { say, t } from "./say.js";

/** @type {Label[]} */
export const LABELS = ["restaurant", "customer", "other"];
/** The same in every language, since each is also the label's key. @type {Record<Label, string>} */
export const LETTER = { restaurant: "R", customer: "C", other: "O" };

/** @param {Label} label */
export function nameOf(label) {
  return t(`label_${label}`);
}

/** What the courier did in a period and, if that is unknown, why. @param {Period} period */
export function describe({ activity, reason }) {
  const name = activity === "unknown" || activity === "off_duty" ? t(activity) : t(`activity_${activity}`);
  return reason ? t("name_and_detail", { name, detail: say(reason) }) : name;
}

/** What to keep in mind of a shift, in a few words each. @param {About} about */
export function doubtsAbout(about) {
  return [
    about.is_audited && t("remark_audited"),
    about.simulated && t("remark_simulated"),
    about.mock && t("remark_mock"),
    about.doubted && t("remark_doubted"),
    !about.has_motion && t("remark_no_motion"),
  ];
}

/** @param {Label} label */
export function badge(label) {
  return el("span", { class: `badge ${label}`, "aria-hidden": "true" }, LETTER[label]);
}
