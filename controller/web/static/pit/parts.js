// The pieces that every tab is made of.

import { get } from "../shared/api.js";
import { h } from "../shared/dom.js";
import { clock } from "../shared/time.js";
import { t } from "../shared/language.js";

const SLOW_MS = 2000;

/** Something fetched. Its last value stays up while a newer one loads, marked if that is slow. */
export class Remote {
  #path = null;
  #edition;
  #loading = null;
  #value;
  #problem = null;

  /** Draw what `path` gives, fetching it again whenever the path or the edition changes. */
  show(path, edition, redraw, draw) {
    if (path !== this.#path) [this.#value, this.#problem] = [undefined, null];
    // A load is never overtaken by a later edition, or a slow failure would never be shown.
    if (path !== this.#path || (edition !== this.#edition && !this.#loading)) {
      [this.#path, this.#edition] = [path, edition];
      this.#load(path, redraw);
    }
    if (this.#problem) return h("p.empty.bad", { role: "alert" }, this.#problem);
    if (this.#value === undefined) return h("p.empty", t("loading"));
    if (!this.#loading?.slow) return draw(this.#value);
    return h("div.stack.stale", h("p.empty.bad", t("updating")), draw(this.#value));
  }

  async #load(path, redraw) {
    const loading = (this.#loading = { slow: false });
    const timer = setTimeout(() => {
      loading.slow = true;
      redraw();
    }, SLOW_MS);
    let value, problem;
    try {
      value = await get(path);
    } catch (error) {
      problem = error.message;
    }
    clearTimeout(timer);
    if (loading !== this.#loading) return;
    [this.#value, this.#problem, this.#loading] = [value, problem, null];
    redraw();
  }
}

export const panel = (title, ...body) => h("section.panel", h("h2", t(title)), body);
export const namedFigure = (name, value, note) =>
  h("div.figure", h("span", name), h("b", value), h("small", note));
export const figure = (title, value, note) => namedFigure(t(title), value, note);
export const mark = (good, label) =>
  h(`span.${good ? "good" : "bad"}`, good ? "✓ " : "✗ ", t(label));
export const roundLink = (number) => number && h("a", { href: `#recall/${number}` }, number);

/** `expander_0x20` is an expander and its address. */
export function deviceName(name) {
  const [kind, ...rest] = name.split(/[ _]/);
  return [t(`device.${kind}`), ...rest].join(" ");
}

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
