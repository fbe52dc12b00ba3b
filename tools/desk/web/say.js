// Puts messages into the reader's language. The browser chooses the plurals, and writes the dates and numbers.

import catalogue from "./catalogue.js";

export const { tag: LANGUAGE, locale: LOCALE, languages: LANGUAGES } = catalogue;
const PLURALS = new Intl.PluralRules(LOCALE);
const NUMBERS = new Intl.NumberFormat(LOCALE);
/** @type {Record<DayStyle, Intl.DateTimeFormatOptions>} */
const DAYS = {
  full: { dateStyle: "full" },
  long: { dateStyle: "long" },
  short: { day: "numeric", month: "short" },
  weekday: { weekday: "short" },
};

/** @template {Node | string} Part @param {Piece[]} pieces @param {Record<string, Part | number>} given
 * @returns {(Part | string)[]} */
function resolve(pieces, given) {
  return pieces.flatMap((piece) => {
    if (typeof piece === "string") return [piece];
    if ("argument" in piece) {
      const value = given[piece.argument] ?? "";
      return [typeof value === "number" ? NUMBERS.format(value) : value];
    }
    return resolve(piece.forms[PLURALS.select(Number(given[piece.count]))] ?? piece.forms.other ?? [], given);
  });
}

/** A message of the catalogue.
 * @template {keyof Messages} Id @param {Id} id @param {ArgumentsOf<Id, string | number>} given */
export function t(id, ...given) {
  return resolve(catalogue.messages[id] ?? [id], given[0] ?? {}).join("");
}

/** A message with elements in it, as children for another.
 * @template {keyof Messages} Id @param {Id} id @param {ArgumentsOf<Id, Node | string | number>} given
 * @returns {(Node | string)[]} */
export function rich(id, ...given) {
  return resolve(catalogue.messages[id] ?? [id], given[0] ?? {});
}

/** Something that the Rust side has to say. @param {Saying} saying @returns {string} */
export function say(saying) {
  if (typeof saying === "string") return saying;
  if (typeof saying === "number") return NUMBERS.format(saying);
  if ("strong" in saying) return say(saying.strong);
  if ("parts" in saying) return saying.parts.map(say).join(saying.separator);
  if ("day" in saying)
    return new Date(saying.day).toLocaleDateString(LOCALE, { ...DAYS[saying.style], timeZone: "UTC" });
  if ("number" in saying) {
    const digits = { minimumFractionDigits: saying.decimals, maximumFractionDigits: saying.decimals };
    return saying.number.toLocaleString(LOCALE, digits);
  }
  const given = Object.entries(saying.arguments).map(([name, it]) => [
    name,
    typeof it === "number" ? it : say(it),
  ]);
  return resolve(catalogue.messages[saying.id] ?? [saying.id], Object.fromEntries(given)).join("");
}
