// The audit: drawing shifts at random, and leading staff through them.

import { get, post } from "./api.js";
import { button, dialog, el, field, fill, foreign, problem } from "./dom.js";
import { say, t } from "./say.js";

/** @param {string} name */
export function addressOf(name) {
  return `#${new URLSearchParams({ shift: name })}`;
}

/** @param {HomePage} page */
export function auditCard(page) {
  const [content, header] = [el("div"), el("header")];

  /** @param {Audit} audit */
  function askToDraw({ draws, unchecked, advised, open }) {
    const value = Math.max(1, Math.min(advised, unchecked - open.length));
    const count = el("input", { type: "number", min: 1, max: 100000, value, required: true });
    dialog(t("audit_draw"), [field(t("audit_how_many"), count, t("audit_draw_help"))], t("audit_draw"), () =>
      post("audit", { shifts: count.valueAsNumber, after: draws }).finally(page.refresh),
    );
  }

  /** @param {Audit} audit */
  function askForWidth({ width }) {
    const typed = el("input", {
      type: "number",
      min: 0.1,
      max: 100,
      step: 0.1,
      value: width,
      required: true,
    });
    dialog(t("audit_width"), [field(t("audit_width_points"), typed)], t("save"), () =>
      post("audit/width", typed.value).then(page.refresh),
    );
  }

  /** @param {Audit | null} audit */
  function draw(audit) {
    const canDraw = audit && audit.unchecked > audit.open.length;
    fill(
      header,
      el("h2", {}, t("audit_heading")),
      canDraw && button(t("audit_draw"), () => askToDraw(audit)),
    );
    const [next] = audit?.open ?? [];
    fill(
      content,
      el("p", { class: "aside" }, audit ? foreign(say(audit.standing)) : t("audit_no_shifts")),
      audit &&
        next !== undefined &&
        el("p", {}, el("a", { href: addressOf(next) }, t("audit_check_next", { count: audit.open.length }))),
      audit &&
        audit.draws > 0 &&
        el(
          "p",
          {},
          button(t("audit_width"), () => askForWidth(audit)),
        ),
    );
  }

  draw(null);
  fill(content);
  /** @type {() => Promise<Audit | null>} */
  const ask = () => get("audit");
  return {
    element: el("section", { class: "card" }, header, content),
    show: () => ask().then(draw, (error) => fill(content, problem(error))),
  };
}
