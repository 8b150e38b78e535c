// One question at a time, over the whole screen.

import { h, render } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { alarmName } from "../shared/view.js";
import { readingTimer } from "./reading.js";

export class Cancelled extends Error {}

const dialog = document.body.appendChild(h("dialog", { "aria-labelledby": "question" }));
let abandon = null;
let redraw = null;
let view = null;

export const isAsking = () => dialog.open;
export const dismiss = () => abandon?.();
dialog.addEventListener("cancel", dismiss);

/** It stays open between a flow's questions, so that no tap falls on the buttons beneath. */
export function closeIfAnswered() {
  if (!abandon) dialog.close();
}

/** A dialog covers the console, so it names the first alarm. */
export function followInDialog(latest) {
  view = latest;
  if (dialog.open) redraw();
}

function alarmBanner() {
  const [alarm] = view.alarms;
  return h("p.holding", { role: "alert" }, alarm && `⚠ ${alarmName(alarm)}`);
}

/** `body(answer, redraw)` draws the controls. Resolves to the answer, or throws Cancelled. */
export function ask(title, body) {
  dismiss();
  return new Promise((resolve, reject) => {
    const finishing = (settle) => (value) => {
      abandon = null;
      redraw = () => render(dialog, alarmBanner());
      redraw();
      settle(value);
    };
    abandon = () => finishing(reject)(new Cancelled());
    const draw = () =>
      render(
        dialog,
        alarmBanner(),
        h(
          "header",
          h("h2", { id: "question" }, title),
          h("button", { onclick: dismiss }, t("cancel")),
        ),
        body(finishing(resolve), draw),
      );
    redraw = draw;
    draw();
    dialog.close(); // opening it again moves the focus to this question
    dialog.showModal();
  });
}

/** `options` are pairs of a value and what its button shows. */
export const choose = (title, options) =>
  ask(title, (answer) =>
    h(
      "div.choices",
      { "--columns": options.length > 4 ? 3 : Math.min(options.length, 2) },
      options.map(([value, label]) => h("button", { onclick: () => answer(value) }, label)),
    ),
  );

/** `obstacle()` says what stands in the way of confirming, if anything does. */
export function confirm(title, details, warning, obstacle = () => null) {
  const hasBeenRead = readingTimer(() => redraw());
  return ask(title, (answer) => {
    const caution = obstacle() || warning;
    const disabled = !hasBeenRead(title) || Boolean(obstacle());
    return h(
      "div.summary",
      h(
        "ul",
        details.map((detail) => h("li", detail)),
      ),
      h("p.caution", caution && `⚠ ${caution}`),
      h("button.primary", { disabled, onclick: () => answer() }, t("confirm")),
    );
  });
}

/** The same, but it can be confirmed only with the supervisor's key turned. */
export const askForKey = (title, details) =>
  confirm(title, details, null, () => !view.key_on && t("error.key_needed"));
