// Saving and printing.

import { download } from "../shared/api.js";
import { h } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { queryOf } from "./address.js";

const busy = new Set();
let failure = null;

window.addEventListener("hashchange", () => (failure = null));
window.addEventListener("afterprint", () => delete document.body.dataset.print);

/** A button whose work takes a while, and beside it why that last failed. */
function slowButton(label, busyLabel, key, work, redraw) {
  const onclick = async () => {
    failure = null;
    busy.add(key);
    redraw();
    await work().catch(({ message }) => (failure = { key, message }));
    busy.delete(key);
    redraw();
  };
  return [
    h("button", { onclick, disabled: busy.has(key) }, busy.has(key) ? busyLabel : label),
    failure?.key === key && h("p.bad", { role: "alert" }, failure.message),
  ];
}

/** It saves what `route` gives as a file. */
export function saveButton(label, route, values, redraw) {
  const path = `${route}?${queryOf(values)}`;
  return slowButton(label, t("saving"), path, () => download(path), redraw);
}

/** `part` tells the print styles what to keep of a tab. `prepare` puts more on the page first. */
export function keepButtons(part, route, values, redraw, prepare) {
  async function print() {
    await prepare?.();
    document.body.dataset.print = part;
    window.print();
  }
  return h(
    "div.keep",
    saveButton(t("workbook"), route, { ...values, save: "xlsx" }, redraw),
    saveButton("CSV", route, { ...values, save: "csv" }, redraw),
    slowButton(t("print"), t("loading"), part, print, redraw),
  );
}
