// One slip, which the server has already put into its table's language.

import { suit } from "../shared/cards.js";
import { h } from "../shared/dom.js";

const card = (name) => h("span", name[0].replace("T", "10"), suit(name[1]));

const LARGE_AMOUNTS = ["prize", "envy", "winnings", "meter_before", "meter_after"];

/** By spaces, which no language takes for a decimal point. */
const grouped = (amount) =>
  amount.replace(/^\d{5,}/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, "\u00a0"));

export function paper({ mark, title, place, stamps, cards, fields, notes, blanks, record }) {
  const stamped = stamps.map((stamp) => h("p.stamp", stamp));
  const field = ({ name, label, text }) =>
    h(
      "div",
      { "data-field": name },
      h("dt", label),
      name === "cards"
        ? h("dd", { "aria-label": text }, cards.map(card))
        : h("dd", LARGE_AMOUNTS.includes(name) ? grouped(text) : text),
    );
  const toWrite = ([heading, labels]) =>
    h(
      "section.blanks",
      h("h3", heading),
      labels.map((label) => h("p", label)),
    );
  return h(
    "article.slip",
    { "data-mark": mark },
    h("header", h("h2", title), h("p", place), stamped),
    h("dl", fields.map(field)),
    notes.map((note) => h("p.note", note)),
    h("div.writing", Object.entries(blanks).map(toWrite)),
    h("footer", h("p.record", record), stamped.length > 0 && h("p.again", stamps.join(" · "))),
  );
}
