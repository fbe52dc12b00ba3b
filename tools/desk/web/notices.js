// What must stay in view after its dialog has gone, on whichever page is shown, until it is dismissed.

/** @param {HTMLElement} content */
export function keepInView(content) {
  const dismiss = Object.assign(document.createElement("button"), { type: "button", textContent: "Dismiss" });
  dismiss.addEventListener("click", () => content.remove());
  content.append(dismiss);
  document.querySelector(".notices")?.replaceChildren(content);
}

/** A new attempt makes an earlier refusal old news. */
export function clearNotices() {
  document.querySelector(".notices")?.replaceChildren();
}
