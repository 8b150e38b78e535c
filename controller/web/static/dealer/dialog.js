// One question at a time, over the whole screen.

import { h, render } from "../shared/dom.js";
import { t } from "../shared/language.js";

export class Cancelled extends Error {}

const dialog = document.body.appendChild(h("dialog", { "aria-labelledby": "question" }));
let abandon = null;

export const dismiss = () => abandon?.();
dialog.addEventListener("cancel", dismiss);

/** `body(answer, redraw)` draws the controls. Resolves to the answer, or throws Cancelled. */
export function ask(title, body) {
  dismiss();
  return new Promise((resolve, reject) => {
    const finishing = (settle) => (value) => {
      abandon = null;
      dialog.close();
      dialog.replaceChildren();
      settle(value);
    };
    abandon = () => finishing(reject)(new Cancelled());
    const draw = () =>
      render(
        dialog,
        h(
          "header",
          h("h2", { id: "question" }, title),
          h("button", { onclick: dismiss }, t("cancel")),
        ),
        body(finishing(resolve), draw),
      );
    draw();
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

export const confirm = (title, details) =>
  ask(title, (answer) =>
    h(
      "div.summary",
      h(
        "ul",
        details.map((detail) => h("li", detail)),
      ),
      h("button.primary", { onclick: () => answer() }, t("confirm")),
    ),
  );
