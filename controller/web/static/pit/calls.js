// What needs someone at a table now: a banner on every tab, and a chime until it is silenced.

import { star } from "../shared/cards.js";
import { h } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { winnings } from "../shared/money.js";
import { alarmName, isPayout } from "../shared/view.js";
import { chime, maySound } from "./chime.js";

const REPEAT_MS = 20000;

/** When each standing call last rang, by its key. A silenced one never rings again. */
let rang = new Map();

export const prizeText = ({ round, seat, source, hand, amount, in_stakes }, code) =>
  [
    ...(source === "main" && hand ? [] : [isPayout(source) ? t("winnings") : source]),
    ...(hand ? [t(hand)] : []),
    amount === null ? t("unpriced") : winnings(amount, in_stakes, { code }),
    t("seat", { seat }),
    t("round", { round }),
  ].join(" · ");

function callsOf({ table, state, summary }) {
  if (!state) return [];
  const call = (kind, about, text) => ({
    key: JSON.stringify([table, kind, ...about]),
    table,
    kind,
    text,
  });
  const { prizes, alarms, dead_devices, currency } = summary;
  return [
    ...prizes.map((each) => ({
      ...call("prize", [each.round, each.seat, each.source], prizeText(each, currency)),
      title: isPayout(each.source) && t("call.payout"),
    })),
    ...alarms
      .filter((each) => each.holds)
      .map((each) => call("held", [each.name, each.seat], alarmName(each))),
    ...(dead_devices.includes("lcd") ? [call("display", [], "")] : []),
  ];
}

/** Ring for whatever is new, or has been left for a while. */
export function ring(tables) {
  const calls = tables.flatMap(callsOf);
  const now = performance.now();
  const due = calls.filter(({ key }) => now - (rang.get(key) ?? -Infinity) >= REPEAT_MS);
  if (due.length) chime(due.every(({ kind }) => kind === "prize"));
  const latest = (key) => (due.length ? Math.max(now, rang.get(key) ?? now) : rang.get(key));
  rang = new Map(calls.map(({ key }) => [key, latest(key)]));
}

export function banner(tables, redraw) {
  const calls = tables.flatMap(callsOf);
  const silence = (key) => () => {
    rang.set(key, Infinity);
    redraw();
  };
  const row = ({ key, table, kind, title, text }) =>
    h(
      `div.call.${kind}`,
      { "data-key": key },
      kind === "prize" ? star() : h("span", "⚠"),
      h("b", t("table", { id: table })),
      h("strong", title || t(`call.${kind}`)),
      h("span.detail", text),
      rang.get(key) !== Infinity && h("button", { onclick: silence(key) }, t("call.silence")),
    );
  return h("div.calls", { role: calls.length > 0 && "alert" }, calls.map(row));
}

/** A browser keeps a page silent until someone has touched it. Any click will do. */
export function soundButton(redraw) {
  const onclick = () => {
    chime(true);
    redraw();
  };
  return !maySound() && h("button.pill.gold", { onclick }, t("call.sound_on"));
}
