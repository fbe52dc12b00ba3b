// What must stay in view after its dialog has gone, on whichever page is shown, until it is dismissed.

import { t } from "./say.js";

/** @param {HTMLElement} content */
export function keepInView(content) {
  const dismiss = Object.assign(document.createElement("button"), {
    type: "button",
    textContent: t("desk_dismiss"),
  });
  dismiss.addEventListener("click", () => content.remove());
  content.append(dismiss);
  document.querySelector(".notices")?.replaceChildren(content);
}

/** A new attempt makes an earlier refusal old news. */
export function clearNotices() {
  document.querySelector(".notices")?.replaceChildren();
}
