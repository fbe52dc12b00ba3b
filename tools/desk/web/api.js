// Talks to the program that serves this page. Every address is relative, and so holds its secret.

const POLL_MS = 200;

/** The labels on disk are no longer those that the page shows. */
export class ChangedElsewhere extends Error {}

/** @template T @param {string} path @param {RequestInit} [init] @returns {Promise<T>} */
async function ask(path, init) {
  const response = await fetch(`api/${path}`, init).catch(() => {
    throw new Error("Doorstep does not answer. Is its window still open? Every earlier change is saved.");
  });
  if (response.ok) return response.json();
  throw new (response.status === 409 ? ChangedElsewhere : Error)(await response.text());
}

/** @template T @param {string} path @returns {Promise<T>} */
export function get(path) {
  return ask(path);
}

/** Sends a form or a file as it is, and anything else as JSON.
 * @template T @param {string} path @param {unknown} content @returns {Promise<T>} */
export function post(path, content = null) {
  if (content instanceof FormData || content instanceof Blob)
    return ask(path, { method: "POST", body: content });
  const headers = { "Content-Type": "application/json" };
  return ask(path, { method: "POST", headers, body: JSON.stringify(content) });
}

/** Starts a job, and moves a bar until it has a result.
 * @template T @param {string} path @param {HTMLProgressElement} bar @param {FormData} [form] @returns {Promise<T>} */
export async function job(path, bar, form) {
  await post(path, form);
  for (;;) {
    /** @type {{share: number, result: T | null}} */
    const { share, result } = await get("job");
    if (result) return result;
    bar.value = share;
    await new Promise((wake) => setTimeout(wake, POLL_MS));
  }
}
