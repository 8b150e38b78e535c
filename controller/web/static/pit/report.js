// A gaming day, or a range of them.

import { h } from "../shared/dom.js";
import { antes, money, numberFormat, percent } from "../shared/money.js";
import { clock, day } from "../shared/time.js";
import { corrections, figure, mark, panel, Remote, roundLink, table } from "./parts.js";
import { plot } from "./plot.js";
import { t } from "../shared/language.js";

const ALWAYS = ["contributions", "top_ups", "adjustments", "prizes"];
const LEDGER = ["opening_meter", "opening_reserve", "opened_with", "other_dates", ...ALWAYS];

const remote = new Remote();
let period = null;
let asked = 0;
let latestDay = null;

export function report({ edition, redraw }) {
  // A chosen period may be long, so it is read once, and again only when asked.
  const path = period ? `/api/report?${new URLSearchParams(period)}` : "/api/report";
  const body = remote.show(path, period ? asked : edition, redraw, (report) => {
    if (!period) latestDay = report.first_day;
    return sections(report);
  });
  const onsubmit = (event) => {
    event.preventDefault();
    period = Object.fromEntries(new FormData(event.target));
    asked++;
    redraw();
  };
  const field = (name) =>
    h(
      "label",
      t(name),
      h("input", { name, type: "date", required: true, value: period?.[name] ?? latestDay }),
    );
  return h(
    "div.stack",
    h("form.period", { onsubmit }, field("from"), field("to"), h("button", t("show"))),
    body,
  );
}

function sections(report) {
  const { play, jackpot, series, currency: code } = report;
  const amount = (text) => money(text, { code });
  const count = (number) => numberFormat({ maximumFractionDigits: 0 }).format(number);
  const when = (at) => `${day(at)} ${clock(at)}`;
  const unknown = {
    count: play.unknown_hands,
    win: antes(play.unknown_win_antes, { signed: true }),
  };
  return [
    h(
      "div.figures",
      figure(
        "rounds",
        count(play.rounds),
        play.rounds_per_hour && t("per_hour", { count: count(play.rounds_per_hour) }),
      ),
      figure("handle", amount(play.handle), t("hands_played", { count: count(play.hands) })),
      figure(
        "house_win",
        amount(play.win),
        play.hold_percent && t("hold", { percent: percent(play.hold_percent / 100) }),
      ),
      figure("wagered", amount(jackpot.wagered), t("bets", { count: count(jackpot.wagers) })),
      figure("jackpot_won", amount(jackpot.won), t("hit_count", { count: count(jackpot.hits) })),
    ),
    play.unknown_hands > 0 && h("p.gold", t("unknown_hands", unknown)),
    h(
      "div.columns",
      panel("meter_plot", plot(series, "meter", code, t("meter_plot"))),
      panel("win_plot", plot(series, "win", code, t("win_plot"))),
      report.reconciliation && reconciliation(report.reconciliation, amount),
      panel(
        "last_hits",
        table(
          ["col.time", "col.round", "col.seat", "col.hand", "col.amount>"],
          report.last_hits.map((hit) => [
            when(hit.at),
            roundLink(hit.round),
            hit.seat,
            t(hit.hand),
            amount(hit.amount),
          ]),
        ),
      ),
      panel(
        "voids",
        table(
          ["col.time", "col.round", "col.seat", "col.reason"],
          report.voids.map((each) => [
            when(each.at),
            roundLink(each.round),
            each.seat ?? t("whole_round"),
            each.reason,
          ]),
        ),
      ),
      panel(
        "alarms",
        table(
          ["col.what", "col.count>"],
          Object.entries(report.alarm_counts).map(([name, n]) => [t(`alarm.${name}`), n]),
        ),
      ),
    ),
    corrections(report.corrections),
    h("p.hash", `${t("head")} ${report.head}`),
  ];
}

function reconciliation(books, amount) {
  const line = (name) => h("li", h("span", t(name)), h("span", amount(books[name])));
  return panel(
    "reconciliation",
    h("ul.sums", LEDGER.filter((name) => ALWAYS.includes(name) || Number(books[name])).map(line)),
    h("ul.sums.total", ["meter", "reserve"].map(line)),
    mark(books.balanced, books.balanced ? "balanced" : "unbalanced"),
  );
}
