// What needs someone at a table now: a banner on every tab, and a chime until it is silenced.

import { star } from "../shared/cards.js";
import { h } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { winnings } from "../shared/money.js";
import { alarmName, isPayout, meterName } from "../shared/view.js";
import { chime, maySound } from "./chime.js";
import { slipLink } from "./slips.js";

const REPEAT_MS = 20000;
const GRACE_MS = 3000;

/** For each standing call, by its key: when it began, and when it is next to ring. */
let standing = new Map();

export function prizeText({ round, seat, source, hand, amount, in_stakes }, { currency, meters }) {
  const isNamed = Object.keys(meters).length > 1 || !hand;
  return [
    isPayout(source) ? t("winnings") : isNamed && meterName(source),
    hand && t(hand),
    amount === null ? t("unpriced") : winnings(amount, in_stakes, { code: currency }),
    t("seat", { seat }),
    t("round", { round }),
  ]
    .filter(Boolean)
    .join(" · ");
}

/**
 * Every alarm is a call, since one that does not hold play may still refuse DEAL or REVEAL.
 * Such a call is not urgent, because the dealer may well end it in a moment.
 */
function callsOf({ table, state, summary, retired }) {
  const call = (kind, about, text, more) => ({
    key: JSON.stringify([table, kind, about]),
    title: t(`call.${kind}`),
    isUrgent: kind !== "stopped",
    table,
    kind,
    text,
    ...more,
  });
  if (!state) {
    // One that is switched off for the night has no bets down.
    const hasBets = Object.values(summary?.seats ?? {}).includes(true);
    return hasBets && !retired ? [call("stopped", "silent", t("call.silent"))] : [];
  }
  const payment = (kind, each, more) =>
    call(kind, [each.round, each.seat, each.source], prizeText(each, summary), {
      link: slipLink({ round: each.round, table }),
      ...more,
    });
  const { prizes, to_pay, alarms, warnings, dead_devices, key_on } = summary;
  const isPaused = state === "held" && !alarms.some((each) => each.holds);
  return [
    prizes.map((each) =>
      payment("prize", each, isPayout(each.source) && { title: t("call.payout") }),
    ),
    alarms.map((each) => call(each.holds ? "held" : "stopped", alarmName(each), alarmName(each))),
    isPaused && call("stopped", "paused", t("call.paused")),
    state === "service" && call("stopped", "service", t("call.service"), { isSilent: true }),
    key_on && state === "betting" && call("stopped", "key", t("key_on")),
    warnings.includes("unapproved_software") &&
      call("stopped", "software", t("warning.unapproved_software")),
    dead_devices.includes("lcd") && call("display"),
    to_pay.map((each) => payment("to_pay", each, { isSilent: true })),
  ]
    .flat()
    .filter(Boolean);
}

/** Ring for whatever is new and urgent, or has been left for a while. */
export function ring(tables) {
  const calls = tables.flatMap(callsOf);
  const now = performance.now();
  const begun = ({ isUrgent, isSilent }) => ({
    showsAt: isUrgent ? now : now + GRACE_MS,
    ringsAt: isSilent ? Infinity : isUrgent ? now : now + REPEAT_MS,
  });
  standing = new Map(calls.map((call) => [call.key, standing.get(call.key) ?? begun(call)]));
  const due = calls.filter(({ key }) => standing.get(key).ringsAt <= now);
  if (!due.length) return;
  chime(due.every(({ kind }) => kind === "prize"));
  for (const each of standing.values()) each.ringsAt = Math.max(each.ringsAt, now + REPEAT_MS);
}

export function banner(tables, redraw) {
  const calls = tables
    .flatMap(callsOf)
    .filter(({ key }) => standing.get(key).showsAt <= performance.now());
  const silence = (key) => () => {
    standing.get(key).ringsAt = Infinity;
    redraw();
  };
  const row = ({ key, table, kind, title, text, link }) =>
    h(
      `div.call.${kind}`,
      { "data-key": key },
      link ? star() : h("span", "⚠"),
      h("b", t("table", { id: table })),
      h("strong", title),
      h("span.detail", text),
      link,
      standing.get(key).ringsAt < Infinity &&
        h("button", { onclick: silence(key) }, t("call.silence")),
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
