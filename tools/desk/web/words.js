// What things are called. A label always shows its letter and its shape, never a colour alone.

import { el } from "./dom.js";

/** @type {Label[]} */
export const LABELS = ["restaurant", "customer", "other"];
/** @type {Record<Label, string>} */
export const LABEL = { restaurant: "Restaurant", customer: "Customer", other: "Other" };
/** @type {Record<Label, string>} */
export const PLATFORM_EVENT = { restaurant: "pickup", customer: "delivery", other: "other event" };

/** @type {Record<Source, string>} */
export const SOURCE = {
  person: "a person",
  courier: "the courier",
  model: "the model",
  rules: "the rules",
  simulator: "the simulator",
};

/** @type {Record<Activity, string>} */
export const ACTIVITY = {
  riding_empty: "Riding empty",
  at_restaurant: "At a restaurant",
  delivering: "Delivering",
  at_customer: "At a customer",
  idle: "Between orders",
  off_duty: "Off duty",
  unknown: "Unknown",
};

/** @type {Record<Gait, string>} */
export const GAIT = { riding: "riding", halted: "halted", on_foot: "on foot", standing: "standing" };

/** @type {Record<Doubt, string>} */
export const DOUBT = {
  redrawn: "Its times are new: say what it was",
  long_stay: "Over an hour at one place: press O if it was a wait for an order, or B if it was a break",
  platform_disagrees: "The platform shows something else",
  not_on_platform: "The platform shows nothing here",
  press_disagrees: "The tester pressed another button",
  rules_disagree: "The model and the rules disagree",
  unpaired: "The order’s other end was not seen",
  unsure: "The model is not sure",
  wrong_elsewhere: "The model was sure and wrong elsewhere",
};

/** What to keep in mind of a shift, in a few words each. @param {About} about */
export function doubtsAbout(about) {
  return [
    about.simulated && "simulated",
    about.mock && "mock positions: not counted",
    about.doubted && "may not be delivery work: not counted until checked",
    !about.has_motion && "no accelerometer: less exact",
  ];
}

/** @param {Label} label */
export function letter(label) {
  return LABEL[label].charAt(0);
}

/** @param {Label} label */
export function badge(label) {
  return el("span", { class: `badge ${label}`, "aria-hidden": "true" }, letter(label));
}

/** `1 stop`, `2 stops` @param {number} number @param {string} thing */
export function count(number, thing) {
  return `${number} ${thing}${number === 1 ? "" : "s"}`;
}
