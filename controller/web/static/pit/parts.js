// The pieces that every tab is made of.

import { get } from "../shared/api.js";
import { h } from "../shared/dom.js";
import { clock } from "../shared/time.js";
import { t } from "../shared/language.js";

/** Something fetched, which keeps showing its last value while a newer one loads. */
export class Remote {
  #wanted = null;
  #path = null;
  #value;
  #problem = null;

  /** Draw what `path` gives, fetching it again whenever the path or the edition changes. */
  show(path, edition, redraw, draw) {
    const wanted = `${path} ${edition}`;
    if (wanted !== this.#wanted) {
      if (path !== this.#path) this.#problem = null;
      [this.#wanted, this.#path] = [wanted, path];
      this.#load(path, wanted).then(redraw);
    }
    if (this.#problem) return h("p.empty.bad", { role: "alert" }, this.#problem);
    return this.#value === undefined ? h("p.empty", t("loading")) : draw(this.#value);
  }

  async #load(path, wanted) {
    let value, problem;
    try {
      value = await get(path);
    } catch (error) {
      problem = error.message;
    }
    if (wanted === this.#wanted) [this.#value, this.#problem] = [value, problem];
  }
}

export const panel = (title, ...body) => h("section.panel", h("h2", t(title)), body);
export const figure = (title, value, note) =>
  h("div.figure", h("span", t(title)), h("b", value), h("small", note));
export const mark = (good, label) =>
  h(`span.${good ? "good" : "bad"}`, good ? "✓ " : "✗ ", t(label));
export const roundLink = (number) => number && h("a", { href: `#recall/${number}` }, number);

/** A column whose name ends in `>` holds numbers. */
export function table(columns, rows) {
  if (!rows.length) return h("p.empty", t("none"));
  const align = (index) => ({ class: { number: columns[index].endsWith(">") } });
  return h(
    "table",
    h(
      "thead",
      h(
        "tr",
        columns.map((name, i) => h("th", align(i), t(name.replace(">", "")))),
      ),
    ),
    h(
      "tbody",
      rows.map((cells) =>
        h(
          "tr",
          cells.map((cell, i) => h("td", align(i), cell)),
        ),
      ),
    ),
  );
}

export const corrections = (lines) =>
  panel(
    "corrections",
    table(
      ["col.time", "col.round", "col.what", "col.reason", "col.by"],
      lines.map((line) => [clock(line.at), roundLink(line.round), line.text, line.reason, line.by]),
    ),
  );
