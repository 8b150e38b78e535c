// The pieces that every tab is made of.

import { get } from "../shared/api.js";
import { h } from "../shared/dom.js";
import { place, t } from "../shared/language.js";

const SLOW_MS = 2000;
const LONG_WORD = 16;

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

  /** The same for what is costly to read. It says when it is out of date, and waits to be asked. */
  showOnce(path, edition, redraw, draw) {
    const isKept = path === this.#path && !this.#problem;
    const body = this.show(path, isKept ? this.#edition : edition, redraw, draw);
    const onclick = () => {
      this.forget();
      redraw();
    };
    const isOld = edition !== this.#edition && this.#value !== undefined;
    return [
      h("div.outdated", isOld && [h("span", t("outdated")), h("button", { onclick }, t("update"))]),
      body,
    ];
  }

  forget() {
    this.#path = null;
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

/** `expander_0x20` is an expander and its address. */
export function deviceName(name) {
  const [kind, ...rest] = name.split(/[ _]/);
  return [t(`device.${kind}`), ...rest].join(" ");
}

export const notices = (answer) =>
  h(
    "div.gaps.notices",
    answer.notices.map(({ kind, text }) =>
      kind === "note" ? h("p", text) : h(`p.warning.${kind}`, `⚠ ${text}`),
    ),
  );

/** What a printed page needs, since it has no bar and no form. */
export const letterhead = (simulated, title, about) =>
  h(
    "header.paper",
    h("h1", title),
    h("p", [place(), about, simulated && t("simulation")].filter(Boolean).join(" · ")),
  );

/** A column is a phrase's key, which ends in `>` if it holds numbers. */
export const table = (columns, rows) =>
  grid(
    columns.map((name) => ({ heading: t(name.replace(">", "")), number: name.endsWith(">") })),
    rows,
  );

export function grid(columns, rows) {
  if (!rows.length) return h("p.empty", t("none"));
  const line = (tag, cells) =>
    h(
      "tr",
      cells.map((cell, i) =>
        h(tag, { class: { number: columns[i].number }, "data-heading": columns[i].heading }, cell),
      ),
    );
  const headings = columns.map(({ heading }) => heading);
  const [head, ...body] = [line("th", headings), ...rows.map((cells) => line("td", cells))];
  const widths = columns.map(() => 0);
  for (const cell of [head, ...body].flatMap((row) => [...row.cells])) {
    cell.classList.toggle("long", longestWord(cell) > LONG_WORD && !cell.matches(".number"));
    widths[cell.cellIndex] = Math.max(widths[cell.cellIndex], leastWidth(cell));
  }
  const characters = widths.reduce((sum, width) => sum + width + 2, 0);
  return h("table", { "--characters": characters }, h("thead", head), h("tbody", body));
}

const longestWord = (cell) => Math.max(...cell.textContent.split(" ").map((word) => word.length));

/** In characters. An amount or a time is never broken, and a word only if it is long. */
function leastWidth(cell) {
  const isWhole = cell.matches("td.number") || cell.firstChild?.nodeName === "TIME";
  return isWhole ? cell.textContent.length : Math.min(longestWord(cell), LONG_WORD);
}
