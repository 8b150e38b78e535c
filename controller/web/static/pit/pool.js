// The shared jackpot, as `studtable link status` shows it.

import { h } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { money } from "../shared/money.js";
import { moment } from "../shared/time.js";
import { meterName } from "../shared/view.js";
import { mark, namedFigure, panel, Remote, table } from "./parts.js";

const REFRESH_MS = 3000;
const MOVEMENTS = ["opening", "contributions", "top_ups", "adjustments", "prizes"];
const remote = new Remote();

export const pool = ({ redraw }) =>
  remote.show("/api/pool", Math.floor(performance.now() / REFRESH_MS), redraw, (status) =>
    status ? sections(status) : h("p.empty", t("none")),
  );

function sections(status) {
  const amount = (text) => money(text, { code: status.currency });
  const ledgers = status.ledgers.filter(({ state }) => state !== "closed");
  const named = (name) => (ledgers.length > 1 ? meterName(name) : t("jackpot"));
  const title = ({ name, state }) =>
    state === "dropped" ? t("dropped", { name: named(name) }) : named(name);
  const sum = (ledger) => (name) => h("li", h("span", t(name)), h("span", amount(ledger[name])));
  const sums = (ledger) =>
    h(
      "div",
      h("h3", title(ledger)),
      h("ul.sums", MOVEMENTS.map(sum(ledger))),
      h("ul.sums.total", ["meter", "reserve"].map(sum(ledger))),
    );
  const award = (table, { round, seat, hand, level }) => [
    table,
    round,
    seat,
    [hand && t(hand), level && meterName(level)].filter(Boolean).join(" · "),
  ];
  const awardColumns = ["col.table", "col.round", "col.seat", "col.hand", "col.amount>"];
  const tables = status.tables.map((each) => [
    each.table,
    mark(each.connected, each.connected ? "connected" : "offline"),
    h("time", moment(each.last_contact)),
    each.bets,
    amount(each.contributions),
    amount(each.prizes),
  ]);
  const pending = status.tables.flatMap((each) =>
    each.pending.map((prize) => [...award(each.table, prize), amount(prize.amount)]),
  );
  const short = status.short_awards.map((each) => [
    ...award(each.table, each),
    amount(each.awarded),
    amount(each.short_by),
  ]);
  return h(
    "div.stack",
    status.problems.map((problem) => h("p.void", problem)),
    h(
      "div.figures",
      ledgers.map((each) => namedFigure(title(each), amount(each.meter))),
    ),
    panel("pending", table(awardColumns, pending)),
    panel(
      "tables",
      table(
        ["col.table", "col.link", "last_contact", "wagered>", "contributions>", "paid_out>"],
        tables,
      ),
    ),
    panel(
      "reconciliation",
      h("div.ledgers", ledgers.map(sums)),
      mark(status.reconciled, status.reconciled ? "balanced" : "unbalanced"),
    ),
    short.length > 0 && panel("short_awards", table([...awardColumns, "short_by>"], short)),
  );
}
