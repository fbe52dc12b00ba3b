// Removing a shift or a map, which can be undone, and deleting one that has been removed, which cannot.

import { post } from "./api.js";
import { button, dialog, el, foreign, problem } from "./dom.js";
import { keepInView } from "./notices.js";
import { rich, t } from "./say.js";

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
  return button(t("desk_remove"), async () => {
    const undo = button(t("undo"), () => attempt(name, "put_back", refresh).then(() => notice.remove()));
    const notice = el(
      "p",
      { class: "good", role: "status" },
      ...rich("desk_removed", { file: foreign(name) }),
      undo,
    );
    keepInView(notice);
    await attempt(name, "remove", refresh);
  });
}

/** @param {string} name @param {Refresh} refresh */
function askToDelete(name, refresh) {
  const warning = el("p", {}, ...rich("desk_delete_warning", { file: el("b", {}, foreign(name)) }));
  async function remove() {
    const isLeft = await dispose(name, "delete");
    await refresh();
    if (isLeft)
      keepInView(
        el("p", { class: "good", role: "status" }, ...rich("desk_delete_left", { file: foreign(name) })),
      );
  }
  // A stray Enter must not delete anything.
  dialog(t("desk_delete_title"), [warning], t("desk_delete_for_good"), remove)
    .querySelectorAll("button")[1]
    ?.focus();
}

/** @param {string[]} names @param {Refresh} refresh */
export function removedList(names, refresh) {
  const entry = (/** @type {string} */ name) =>
    el(
      "li",
      {},
      foreign(name),
      button(t("desk_put_back"), () => attempt(name, "put_back", refresh)),
      !isMap(name) && button(t("desk_delete"), () => askToDelete(name, refresh)),
    );
  return (
    names.length > 0 &&
    el(
      "div",
      { class: "removed" },
      el("h3", {}, t("desk_removed_heading")),
      el("ul", {}, ...names.map(entry)),
    )
  );
}

/** @param {string} name */
export function isMap(name) {
  return name.toLowerCase().endsWith(".map");
}
