// Removing a shift or a map, which can be undone, and deleting one that has been removed, which cannot.

import { post } from "./api.js";
import { button, dialog, el, foreign, problem } from "./dom.js";
import { keepInView } from "./notices.js";

/** @param {string} name @param {"remove" | "put_back" | "delete"} action @returns {Promise<boolean>} */
function dispose(name, action) {
  return post(`files/${encodeURIComponent(name)}/${action}`);
}

/** @param {string} name @param {"remove" | "put_back"} action @param {Refresh} refresh */
function attempt(name, action, refresh) {
  return dispose(name, action).then(refresh, (error) => keepInView(problem(error)));
}

/** @param {string} name @param {Refresh} refresh */
export function removeButton(name, refresh) {
  return button("Remove", async () => {
    const undo = button("Undo", () => attempt(name, "put_back", refresh).then(() => notice.remove()));
    const notice = el(
      "p",
      { class: "good", role: "status" },
      "Removed ",
      foreign(name),
      ". Nothing is deleted.",
      undo,
    );
    keepInView(notice);
    await attempt(name, "remove", refresh);
  });
}

/** @param {string} name @param {Refresh} refresh */
function askToDelete(name, refresh) {
  const warning = el(
    "p",
    {},
    "This deletes the labels of ",
    el("b", {}, foreign(name)),
    ", and the copy of the recording that Doorstep made. It cannot be undone.",
  );
  async function remove() {
    const isLeft = await dispose(name, "delete");
    await refresh();
    const left =
      " is still in the folder, with what Doorstep did not put there. Delete that yourself, if you mean to.";
    if (isLeft) keepInView(el("p", { class: "good", role: "status" }, foreign(name), left));
  }
  // A stray Enter must not delete anything.
  dialog("Delete a shift", [warning], "Delete for good", remove).querySelectorAll("button")[1]?.focus();
}

/** @param {string[]} names @param {Refresh} refresh */
export function removedList(names, refresh) {
  const entry = (/** @type {string} */ name) =>
    el(
      "li",
      {},
      foreign(name),
      button("Put back", () => attempt(name, "put_back", refresh)),
      !isMap(name) && button("Delete…", () => askToDelete(name, refresh)),
    );
  return (
    names.length > 0 &&
    el("div", { class: "removed" }, el("h3", {}, "Removed"), el("ul", {}, ...names.map(entry)))
  );
}

/** @param {string} name */
export function isMap(name) {
  return name.toLowerCase().endsWith(".map");
}
