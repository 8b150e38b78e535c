// Saving and printing.

import { download } from "../shared/api.js";
import { h } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { queryOf } from "./address.js";

const saving = new Set();
let failure = null;

window.addEventListener("hashchange", () => (failure = null));
window.addEventListener("afterprint", () => delete document.body.dataset.print);

/** A button that saves what `route` gives as a file, and beside it why it last could not. */
export function saveButton(label, route, values, redraw) {
  const path = `${route}?${queryOf(values)}`;
  const onclick = async () => {
    failure = null;
    saving.add(path);
    redraw();
    await download(path).catch(({ message }) => (failure = { path, message }));
    saving.delete(path);
    redraw();
  };
  return [
    h("button", { onclick, disabled: saving.has(path) }, saving.has(path) ? t("saving") : label),
    failure?.path === path && h("p.bad", { role: "alert" }, failure.message),
  ];
}

/** `part` tells the print styles what to keep of a tab that shows two things. */
export function keepButtons(part, route, values, redraw) {
  const onclick = () => {
    document.body.dataset.print = part;
    window.print();
  };
  return h(
    "div.keep",
    saveButton(t("workbook"), route, { ...values, save: "xlsx" }, redraw),
    saveButton("CSV", route, { ...values, save: "csv" }, redraw),
    h("button", { onclick }, t("print")),
  );
}
