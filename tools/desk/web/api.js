// Talks to the program that serves this page. Every address is relative, and so holds its secret.

import { say, t } from "./say.js";

/** The labels on disk are no longer those that the page shows. */
export class ChangedElsewhere extends Error {}
/** The change can be made, but a person must say that they mean it. */
export class NeedsConsent extends Error {}

/** @type {Record<number, ErrorConstructor | typeof ChangedElsewhere>} */
const REFUSALS = { 409: ChangedElsewhere, 428: NeedsConsent };

/** @template T @param {string} path @param {RequestInit} [init] @returns {Promise<T>} */
async function ask(path, init) {
  const response = await fetch(`api/${path}`, init).catch(() => {
    throw new Error(t("desk_no_answer"));
  });
  if (response.ok) return response.json();
  const isOurs = response.headers.get("Content-Type") === "application/json";
  throw new (REFUSALS[response.status] ?? Error)(isOurs ? say(await response.json()) : await response.text());
}

/** @template T @param {string} path @returns {Promise<T>} */
export function get(path) {
  return ask(path);
}

/** Sends a form as it is, and anything else as JSON.
 * @template T @param {string} path @param {unknown} content @returns {Promise<T>} */
export function post(path, content = null) {
  if (content instanceof FormData) return ask(path, { method: "POST", body: content });
  const headers = { "Content-Type": "application/json" };
  return ask(path, { method: "POST", headers, body: JSON.stringify(content) });
}
