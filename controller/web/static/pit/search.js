// What to look for among the rounds: as a form, and in words for a printed list.

import { h, range } from "../shared/dom.js";
import { known, t } from "../shared/language.js";
import { queryOf } from "./address.js";
import { choice, field, form, tableChoice } from "./fields.js";

const SEATS = range(7, 1).map(String);
const HANDS = `royal_flush straight_flush four_of_a_kind full_house flush straight
  three_of_a_kind two_pair pair high_card`.split(/\s+/);

const labels = () => ({
  from: t("from"),
  to: t("to"),
  gaming_days: t("gaming_days"),
  table: t("col.table"),
  seat: t("col.seat"),
  dealer: t("card.dealer"),
  hand: t("col.hand"),
  amount: t("col.amount"),
  at_least: t("at_least"),
  void: t("voids"),
  prize: t("paid_out"),
});
export const CRITERIA = Object.keys(labels());

const TICKS = ["gaming_days", "void", "prize"];

/** What is in the form now, whether or not it has been sent. */
export const typedSearch = () =>
  joinTimes(Object.fromEntries(new FormData(document.querySelector("form:has([name=dealer])"))));

function joinTimes({ from, from_time, to, to_time, ...rest }) {
  const join = (...parts) => parts.filter(Boolean).join("T");
  // One time alone is that minute, which the form then shows.
  const [since, until] = from || to ? [] : [to_time, from_time];
  return { from: join(from, from_time || since), to: join(to, to_time || until), ...rest };
}

export function searchForm(search, tables, hasJackpot, submit) {
  const label = labels();
  const when = (name) => {
    const [day] = search[name].match(/\d{4}-\d\d-\d\d/) ?? [];
    const [time] = search[name].match(/\d\d:\d\d(:\d\d)?/) ?? [];
    const timeLabel = `${label[name]}: ${t("col.time")}`;
    return field(
      label[name],
      h("input", { name, type: "date", value: day, "aria-label": label[name] }),
      h("input", { name: `${name}_time`, type: "time", value: time, "aria-label": timeLabel }),
    );
  };
  const text = (name, inputmode) =>
    field(label[name], h("input.short", { name, value: search[name], inputmode }));
  const among = (name, values, words) =>
    choice(
      label[name],
      name,
      search[name],
      values.map((value) => [value, words(value)]),
    );
  const tick = (name) =>
    h(
      "label.tick",
      h("input", { name, type: "checkbox", value: "true", checked: isTicked(search[name]) }),
      label[name],
    );
  return form(
    queryOf(search),
    (values) => submit(joinTimes(values)),
    ["from", "to"].map(when),
    h("div.ticks", tick("gaming_days")),
    tableChoice(tables, search.table),
    among("seat", SEATS, String),
    text("dealer"),
    among("hand", HANDS, known),
    text("amount", "decimal"),
    text("at_least", "decimal"),
    h("div.ticks", tick("void"), hasJackpot && tick("prize")),
    h("button.primary", t("search")),
    queryOf(search) && h("a", { href: "#recall" }, t("clear")),
  );
}

const isTicked = (value) => ["true", "1"].includes(value.toLowerCase());

export function searchWords(search) {
  const words = ([name, label]) => {
    const value = search[name];
    if (TICKS.includes(name)) return isTicked(value) && label;
    if (["from", "to"].includes(name)) return value && `${label}: ${value.replace("T", " ")}`;
    return value && `${label}: ${(name === "hand" && known(value)) || value}`;
  };
  return Object.entries(labels()).map(words).filter(Boolean).join(" · ");
}
